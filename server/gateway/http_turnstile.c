#include "gateway/http_turnstile.h"

#include <string.h>

#include "base/clock.h"
#include "base/numbers.h"

enum { TURNS_A_ROUND = 14 };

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
    int64_t now_ms = clock_steady_ms();
    if (now_ms < turnstile->round_ends_ms)
        return;
    /* A round that starts late is not made up for, so a busy loop lets fewer in. */
    turnstile->round_ends_ms = now_ms + TURNSTILE_ROUND_MS;
    size_t due = (size_t)min64((int64_t)turnstile->waiting.count, TURNS_A_ROUND);
    turnstile->turns = TURNS_A_ROUND - due;
    resume_first(turnstile, due);
}

void turnstile_remove(Turnstile *turnstile)
{
    resume_first(turnstile, turnstile->waiting.count);
    array_free(&turnstile->waiting);
}
