/* countdown.h: tells the players that the server is about to stop, and calls `end` when the time is
 * up or the last of them has left. A zeroed Countdown has not begun.
 * Threads: the loop's. */
#pragma once

#include "gateway/links.h"

typedef struct {
    Links *links; /* NULL until it has begun */
    int32_t left_s;
    void (*end)(void *context);
    void *context;
    uv_timer_t timer;
} Countdown;

/* The caller has set all but the timer. */
void countdown_start(Countdown *countdown, uv_loop_t *loop);
/* Whether or not it has begun, or ended. */
void countdown_stop(Countdown *countdown);
