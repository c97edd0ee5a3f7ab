/* http_turnstile.h: lets new players in a few at a time, in the order in which they came. Each
 * costs a claim, a load and a fresh view, so thousands at once would stall those who are playing.
 * Threads: the loop's alone. */
#pragma once

#include "base/memory.h"
#include "gateway/http_exchange.h"

enum { TURNSTILE_CHECK_MS = 2 };

struct Turnstile {
    uv_loop_t *loop;
    ARRAY(Exchange *) waiting;  /* suspended, and the oldest first */
    size_t turns;               /* left in this round */
    uint64_t began_ms, idle_ns; /* the loop's clocks when the round began */
};

void turnstile_init(Turnstile *turnstile, uv_loop_t *loop);
/* If it is not yet this one's turn, returns false and suspends it, with exchange->queued set. */
bool turnstile_pass(Turnstile *turnstile, Exchange *exchange);
/* Resumes those whose turn has come. Call it every TURNSTILE_CHECK_MS while any wait. */
void turnstile_turn(Turnstile *turnstile);
/* Resumes all who wait, and frees it. */
void turnstile_remove(Turnstile *turnstile);
