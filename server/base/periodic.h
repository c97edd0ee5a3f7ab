/* periodic.h: a thread that does one thing over and over, with a pause before each time. */
#pragma once

#include <stdint.h>

typedef struct Periodic Periodic;

Periodic *periodic_start(const char *name, int64_t pause_ms, void (*run)(void *context),
                         void *context);
/* Waits for a run that has begun. */
void periodic_stop(Periodic *periodic);
