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
