#include "cluster/cadence.h"

#include "protocol/bounds.h"

enum {
    /* A gateway with few players often skips a tick, and to wait for it would be in vain. */
    STEADY_AFTER_MS = 20 * TICK_MS,
    SKIPPED_AFTER_MS = 3 * TICK_MS / 2,
};

void cadence_note(Cadence *cadence, int64_t now_ms)
{
    if (now_ms - cadence->landed_ms > SKIPPED_AFTER_MS)
        cadence->began_ms = now_ms;
    cadence->landed_ms = now_ms;
}

bool cadence_is_overdue(const Cadence *cadence, int64_t tick_ms)
{
    int64_t silence_ms = tick_ms - cadence->landed_ms;
    return cadence->landed_ms - cadence->began_ms >= STEADY_AFTER_MS && silence_ms > TICK_MS / 2 &&
           silence_ms <= SKIPPED_AFTER_MS;
}
