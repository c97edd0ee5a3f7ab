#include "store/backup_schedule.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/numbers.h"
#include "base/tally.h"
#include "base/thread.h"

enum {
    SETTLE_MS = 60000, /* for the players who come back after a restart */
    RETRY_MS = 600000,
    STOP_WAIT_MS = 2000,
    NICENESS = 10,
};

struct BackupSchedule {
    char *database, *folder;
    BackupSettings settings;
    pthread_t thread;

    pthread_mutex_t lock; /* for changing those below */
    pthread_cond_t changed;
    atomic_bool stopping, finished;
};

int64_t backup_schedule_first_wait_ms(int64_t every_ms, int64_t last_good_ms, int64_t now_ms)
{
    /* One from the future says only that the clock has been set back, so its age is unknown. */
    int64_t left_ms = last_good_ms && last_good_ms <= now_ms ? last_good_ms + every_ms - now_ms : 0;
    return max64(left_ms, min64(every_ms, SETTLE_MS));
}

static void raise_flag(BackupSchedule *schedule, atomic_bool *flag)
{
    pthread_mutex_lock(&schedule->lock);
    *flag = true;
    pthread_cond_broadcast(&schedule->changed);
    pthread_mutex_unlock(&schedule->lock);
}

/* False if the time ran out first. */
static bool await_flag(BackupSchedule *schedule, const atomic_bool *flag, int64_t wait_ms)
{
    const struct timespec deadline = clock_timespec(clock_steady_ms() + wait_ms);
    pthread_mutex_lock(&schedule->lock);
    for (int error = 0; !*flag && !error;)
        error = pthread_cond_timedwait(&schedule->changed, &schedule->lock, &deadline);
    pthread_mutex_unlock(&schedule->lock);
    return *flag;
}

/* Returns its date, or 0 if there is none. */
static int64_t note_last_good(const BackupSchedule *schedule)
{
    Backup newest = {0};
    backups_find_newest(schedule->folder, &newest);
    tally_set(GAUGE_LAST_BACKUP_S, newest.time_ms / 1000);
    return newest.time_ms;
}

static void *run(void *context)
{
    BackupSchedule *schedule = context;
    pthread_setschedparam(pthread_self(), SCHED_BATCH, &(struct sched_param){0});
    setpriority(PRIO_PROCESS, (id_t)gettid(), NICENESS); /* On Linux, a thread has its own. */
    const int64_t every_ms = schedule->settings.every_s * INT64_C(1000);
    int64_t wait_ms =
        backup_schedule_first_wait_ms(every_ms, note_last_good(schedule), clock_wall_ms());
    while (every_ms && !await_flag(schedule, &schedule->stopping, wait_ms)) {
        bool taken = backups_take(schedule->database, &schedule->settings, BACKUP_ROUTINE,
                                  &schedule->stopping);
        note_last_good(schedule);
        wait_ms = taken ? every_ms : min64(every_ms, RETRY_MS);
    }
    raise_flag(schedule, &schedule->finished);
    return NULL;
}

BackupSchedule *backup_schedule_start(const char *database, const BackupSettings *settings)
{
    BackupSchedule *schedule = mem_new(BackupSchedule);
    schedule->database = mem_copy_text(database);
    schedule->settings = *settings;
    schedule->settings.folder = schedule->folder = mem_copy_text(settings->folder);
    pthread_mutex_init(&schedule->lock, NULL);
    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_cond_init(&schedule->changed, &steady);
    pthread_condattr_destroy(&steady);
    schedule->thread = thread_start("backups", run, schedule);
    return schedule;
}

void backup_schedule_stop(BackupSchedule *schedule)
{
    raise_flag(schedule, &schedule->stopping);
    if (!await_flag(schedule, &schedule->finished, STOP_WAIT_MS)) {
        /* It is held up by a disk, or by a check that cannot be interrupted. It borrows nothing,
         * so it can run until the process ends, and the next backup sweeps up after it. */
        log_warning("stopping without waiting for the backup that is under way");
        pthread_detach(schedule->thread);
        return;
    }
    pthread_join(schedule->thread, NULL);
    pthread_cond_destroy(&schedule->changed);
    pthread_mutex_destroy(&schedule->lock);
    free(schedule->folder);
    free(schedule->database);
    free(schedule);
}
