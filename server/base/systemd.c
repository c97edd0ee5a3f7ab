#include "base/systemd.h"

#include <inttypes.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <systemd/sd-daemon.h>

#include "base/clock.h"
#include "base/thread.h"

enum { START_LOOK_MS = 500, PATIENCE_S = 90, FEEDS_A_PERIOD = 4 };

static struct {
    bool is_under_way;
    pthread_t thread;
    clockid_t work; /* the main thread's processor time */
    sem_t ended;
} start;

static void ask_for_time(int32_t seconds)
{
    sd_notifyf(0, "EXTEND_TIMEOUT_USEC=%" PRId64, seconds * INT64_C(1000000));
}

static void *watch_start(void *unused)
{
    struct timespec before = {0}, worked, deadline;
    do {
        clock_gettime(start.work, &worked);
        if (worked.tv_sec != before.tv_sec || worked.tv_nsec != before.tv_nsec)
            ask_for_time(PATIENCE_S);
        before = worked;
        deadline = clock_timespec(clock_steady_ms() + START_LOOK_MS);
    } while (sem_clockwait(&start.ended, CLOCK_MONOTONIC, &deadline) != 0);
    return unused;
}

void systemd_begin_start(void)
{
    start.is_under_way = sd_notify(0, "STATUS=Starting") > 0;
    if (!start.is_under_way)
        return;
    pthread_getcpuclockid(pthread_self(), &start.work);
    sem_init(&start.ended, 0, 0);
    start.thread = thread_start("starting", watch_start, NULL);
}

void systemd_end_start(bool ready)
{
    if (!start.is_under_way)
        return;
    start.is_under_way = false;
    sem_post(&start.ended);
    pthread_join(start.thread, NULL);
    sem_destroy(&start.ended);
    if (ready)
        sd_notify(0, "READY=1\nSTATUS=Running");
}

void systemd_feed_watchdog(void)
{
    static int64_t due_us;
    uint64_t period_us = 0;
    if (clock_steady_us() < due_us || sd_watchdog_enabled(0, &period_us) <= 0)
        return;
    due_us = clock_steady_us() + (int64_t)(period_us / FEEDS_A_PERIOD);
    sd_notify(0, "WATCHDOG=1");
}

void systemd_begin_stop(int32_t warning_s)
{
    sd_notify(0, "STOPPING=1\nSTATUS=Stopping");
    if (warning_s)
        ask_for_time(warning_s + PATIENCE_S);
}

/* The variable alone is not enough, since a desktop's terminals inherit it. */
bool systemd_is_journal(int fd)
{
    const char *journal = getenv("JOURNAL_STREAM");
    struct stat file;
    if (!journal || fstat(fd, &file) != 0)
        return false;
    char identity[48];
    snprintf(identity, sizeof identity, "%ju:%ju", (uintmax_t)file.st_dev, (uintmax_t)file.st_ino);
    return strcmp(journal, identity) == 0;
}
