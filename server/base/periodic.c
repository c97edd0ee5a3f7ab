#include "base/periodic.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/thread.h"

struct Periodic {
    int64_t pause_ms;
    void (*run)(void *context);
    void *context;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t stopped;
    bool is_stopping;
};

/* False if it has been stopped. */
static bool rest(Periodic *periodic)
{
    struct timespec deadline = clock_timespec(clock_steady_ms() + periodic->pause_ms);
    pthread_mutex_lock(&periodic->lock);
    int timed_out = 0;
    while (!periodic->is_stopping && !timed_out)
        timed_out = pthread_cond_timedwait(&periodic->stopped, &periodic->lock, &deadline);
    bool goes_on = !periodic->is_stopping;
    pthread_mutex_unlock(&periodic->lock);
    return goes_on;
}

static void *repeat(void *context)
{
    Periodic *periodic = context;
    while (rest(periodic))
        periodic->run(periodic->context);
    return NULL;
}

Periodic *periodic_start(const char *name, int64_t pause_ms, void (*run)(void *context),
                         void *context)
{
    Periodic *periodic = mem_new(Periodic);
    *periodic = (Periodic){pause_ms, run, .context = context};
    pthread_mutex_init(&periodic->lock, NULL);
    thread_init_condition(&periodic->stopped);
    periodic->thread = thread_start(name, repeat, periodic);
    return periodic;
}

void periodic_stop(Periodic *periodic)
{
    pthread_mutex_lock(&periodic->lock);
    periodic->is_stopping = true;
    pthread_cond_signal(&periodic->stopped);
    pthread_mutex_unlock(&periodic->lock);
    pthread_join(periodic->thread, NULL);
    pthread_cond_destroy(&periodic->stopped);
    pthread_mutex_destroy(&periodic->lock);
    free(periodic);
}
