/* beat.h: an event loop within another, which runs only on a beat.
 * Waking for a packet costs more than reading it, and a command waits for its zone's tick anyway.
 * Zones tick on the same beat, so running just before it delays little. A quiet loop has no
 * beat, and runs at once when it is stirred.
 * Threads: the outer loop's. */
#pragma once

#include <stdbool.h>
#include <uv.h>

typedef struct {
    uv_loop_t loop;     /* the inner one */
    unsigned period_ms; /* TICK_MS, until the owner changes it */
    uv_poll_t poll;
    uv_timer_t timer;
    uv_prepare_t before_waiting;
} Beat;

/* False, with the cause logged, on failure. */
bool beat_start(Beat *beat, uv_loop_t *outer);
/* Call after changing the inner loop's handles from outside it, which it cannot notice. */
void beat_request(Beat *beat);
/* Lets the outer loop run out. The caller then runs out the inner one, and closes it. */
void beat_stop(Beat *beat);
