/* thread.h: starting a named thread. */
#pragma once

#include <pthread.h>
#include <signal.h>

/* Only the main thread takes signals. `name` is for debuggers; 15 bytes of it count. */
pthread_t thread_start(const char *name, void *(*run)(void *), void *argument);

/* Its timed waits take a clock_timespec. */
void thread_init_condition(pthread_cond_t *condition);

/* Put these round a call in which a library starts threads, since they inherit the mask. */
sigset_t thread_block_signals(void);
void thread_restore_signals(const sigset_t *previous);
