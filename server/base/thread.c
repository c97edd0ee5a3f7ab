#include "base/thread.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/log.h"

void thread_init_condition(pthread_cond_t *condition)
{
    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &steady);
    pthread_condattr_destroy(&steady);
}

sigset_t thread_block_signals(void)
{
    sigset_t all, previous;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &previous);
    return previous;
}

void thread_restore_signals(const sigset_t *previous)
{
    pthread_sigmask(SIG_SETMASK, previous, NULL);
}

pthread_t thread_start(const char *name, void *(*run)(void *), void *argument)
{
    sigset_t previous = thread_block_signals();
    pthread_t thread;
    int error = pthread_create(&thread, NULL, run, argument);
    thread_restore_signals(&previous);
    if (error) {
        log_error("cannot start the thread %s (error %d)", name, error);
        abort();
    }

    char short_name[16];
    snprintf(short_name, sizeof short_name, "%s", name);
    pthread_setname_np(thread, short_name);
    return thread;
}
