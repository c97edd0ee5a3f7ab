/* Runs the simulations that the environment asks for, and reports in TAP.
 * Each has a process of its own, so that even a sanitizer's report is followed by its seed. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "simulation.h"

enum {
    RUNS_MAX = 100000,
    COMMANDS_DEFAULT = 1000000,
    /* Fewer cannot be expected to reach everything. */
    COMMANDS_FOR_COVERAGE = 1000000,
    COMMANDS_TO_REPEAT = 50000,
};

typedef struct {
    uint64_t seed, commands;
    bool repeats; /* It compares short runs, in place of making one long one. */
    pid_t process;
    FILE *log;
    Coverage coverage;
} Trial;

static uint64_t read_setting(const char *name, uint64_t fallback, uint64_t most)
{
    const char *text = getenv(name);
    if (!text)
        return fallback;
    char *end = NULL;
    errno = 0;
    uint64_t value = strtoull(text, &end, 10);
    if (errno || *end || *text == '-' || value < 1 || value > most) {
        fprintf(stderr, "%s must be a whole number from 1 to %" PRIu64 "\n", name, most);
        exit(2);
    }
    return value;
}

/* The other seed comes between, so that the repeat finds its memory at other addresses. */
static bool seed_decides_all(const Trial *trial)
{
    uint64_t first = simulate(trial->seed, COMMANDS_TO_REPEAT, &(Coverage){0});
    uint64_t other = simulate(~trial->seed, COMMANDS_TO_REPEAT, &(Coverage){0});
    uint64_t again = simulate(trial->seed, COMMANDS_TO_REPEAT, &(Coverage){0});
    fprintf(stderr,
            "digests: %016" PRIx64 ", again %016" PRIx64 ", of another seed %016" PRIx64 "\n",
            first, again, other);
    return first == again && first != other;
}

static void start(Trial *trial)
{
    fflush(stdout);
    trial->log = tmpfile();
    pid_t process = trial->log ? fork() : -1;
    if (process < 0) {
        perror("cannot start a run");
        exit(1);
    }
    if (process) {
        trial->process = process;
        return;
    }
    /* Zones log every mishap, which would bury the report. */
    dup2(fileno(trial->log), STDERR_FILENO);
    if (trial->repeats)
        exit(!seed_decides_all(trial));
    simulate(trial->seed, trial->commands, &trial->coverage);
    exit(0);
}

static void explain_failure(const Trial *trial)
{
    char line[1024];
    rewind(trial->log);
    while (fgets(line, sizeof line, trial->log))
        if (!strstr(line, "Z info: ") && !strstr(line, "Z warning: "))
            printf("# %s", line);
    printf("# To replay: SIMULATION_SEED=%" PRIu64 " SIMULATION_COMMANDS=%" PRIu64
           " scripts/test simulation\n",
           trial->seed, trial->commands);
}

/* Waits for any of the trials. True if it passed. */
static bool finish_one(Trial *trials)
{
    int status = 0;
    pid_t process = wait(&status);
    Trial *trial = trials;
    while (trial->process != process)
        trial++;
    trial->process = 0;

    printf("%s - seed %" PRIu64, status ? "not ok" : "ok", trial->seed);
    if (trial->repeats)
        printf(" gives the same world twice, and another seed another\n");
    else
        printf(" loses and doubles nothing in %" PRIu64 " commands\n", trial->commands);
    if (status)
        explain_failure(trial);
    fclose(trial->log);
    return !status;
}

static bool run_all(Trial *trials, size_t count)
{
    size_t at_once = (size_t)max64(1, sysconf(_SC_NPROCESSORS_ONLN));
    bool passed = true;
    for (size_t started = 0, finished = 0; finished < count; finished++) {
        while (started < count && started - finished < at_once)
            start(&trials[started++]);
        passed &= finish_one(trials);
    }
    return passed;
}

int main(void)
{
    uint64_t seed = read_setting("SIMULATION_SEED", 1, UINT64_MAX);
    size_t runs = read_setting("SIMULATION_RUNS", 1, RUNS_MAX);
    uint64_t commands = read_setting("SIMULATION_COMMANDS", COMMANDS_DEFAULT, INT32_MAX);
    /* Shared, since each process leaves its coverage there. */
    Trial *trials = mmap(NULL, (runs + 1) * sizeof *trials, PROT_READ | PROT_WRITE,
                         MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (trials == MAP_FAILED || sodium_init() < 0) {
        perror("cannot start");
        return 1;
    }
    for (size_t i = 0; i < runs; i++)
        trials[i] = (Trial){seed + i, .commands = commands};
    trials[runs] = (Trial){seed, commands, .repeats = true};
    bool passed = run_all(trials, runs + 1);

    Coverage total = {0};
    for (size_t i = 0; i < runs; i++)
        coverage_add(&total, &trials[i].coverage);
    bool is_covered = coverage_report(&total);
    if (total.happenings[SEEN_COMMANDS] >= COMMANDS_FOR_COVERAGE) {
        printf("%s - the runs reach every command and cause, and nearly every refusal\n",
               is_covered ? "ok" : "not ok");
        passed &= is_covered;
    }
    return !passed;
}
