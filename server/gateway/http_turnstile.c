#include "gateway/http_turnstile.h"

#include <string.h>

#include "base/numbers.h"

enum {
    TURNS_A_ROUND = 14,
    ROUND_MIN_MS = 10,
    /* A busy loop has longer rounds, lest a storm make the governor turn its own tail away. */
    ROUND_IDLE_NS = 6000000,
    ROUND_MAX_MS = 20,
};

void turnstile_init(Turnstile *turnstile, uv_loop_t *loop)
{
    *turnstile = (Turnstile){.loop = loop};
}

bool turnstile_pass(Turnstile *turnstile, Exchange *exchange)
{
    /* Turns are left over only once nobody waits. */
    if (turnstile->turns) {
        turnstile->turns--;
        return true;
    }
    exchange->queued = true;
    array_push(&turnstile->waiting, exchange);
    MHD_suspend_connection(exchange->connection);
    return false;
}

static void resume_first(Turnstile *turnstile, size_t count)
{
    Exchange **waiting = turnstile->waiting.items;
    for (size_t i = 0; i < count; i++)
        MHD_resume_connection(waiting[i]->connection);
    turnstile->waiting.count -= count;
    if (turnstile->waiting.count)
        memmove(waiting, waiting + count, turnstile->waiting.count * sizeof(Exchange *));
}

void turnstile_turn(Turnstile *turnstile)
{
    uint64_t now_ms = uv_now(turnstile->loop), idle_ns = uv_metrics_idle_time(turnstile->loop);
    bool has_rested = idle_ns - turnstile->idle_ns >= ROUND_IDLE_NS;
    if (now_ms - turnstile->began_ms < (has_rested ? ROUND_MIN_MS : ROUND_MAX_MS))
        return;
    turnstile->began_ms = now_ms;
    turnstile->idle_ns = idle_ns;
    size_t due = (size_t)min64((int64_t)turnstile->waiting.count, TURNS_A_ROUND);
    turnstile->turns = TURNS_A_ROUND - due;
    resume_first(turnstile, due);
}

void turnstile_remove(Turnstile *turnstile)
{
    resume_first(turnstile, turnstile->waiting.count);
    array_free(&turnstile->waiting);
}
