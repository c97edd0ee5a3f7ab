/* rate.h: a limit on how often something happens, kept in one number.
 * Each use adds its cost to a debt that time pays off. A use is allowed while the debt before it
 * is at most `slack_ms`, so a burst is 1 + slack_ms / cost_ms uses. A zeroed Rate owes nothing. */
#pragma once

#include <stdint.h>

#include "base/numbers.h"

typedef struct {
    int64_t paid_ms; /* when the debt will be gone */
} Rate;

/* How long until a use is allowed; 0 if it is now. */
static inline int64_t rate_wait_ms(Rate rate, int64_t now_ms, int64_t slack_ms)
{
    return max64(0, rate.paid_ms - slack_ms - now_ms);
}

static inline void rate_charge(Rate *rate, int64_t now_ms, int64_t cost_ms)
{
    rate->paid_ms = max64(rate->paid_ms, now_ms) + cost_ms;
}

/* Both: charges only if there is no wait, which it returns. */
static inline int64_t rate_take(Rate *rate, int64_t now_ms, int64_t slack_ms, int64_t cost_ms)
{
    int64_t wait_ms = rate_wait_ms(*rate, now_ms, slack_ms);
    if (!wait_ms)
        rate_charge(rate, now_ms, cost_ms);
    return wait_ms;
}
