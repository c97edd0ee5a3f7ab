/* thread.h: starting a named thread. */
#pragma once

#include <pthread.h>

/* Only the main thread takes signals. `name` is for debuggers; 15 bytes of it count. */
pthread_t thread_start(const char *name, void *(*run)(void *), void *argument);
