/* governor.h: watches how busy the event loop is, and tells the zones and the log of its strain.
 * Threads: the loop's. */
#pragma once

#include "gateway/link.h"
#include "gateway/strain.h"

typedef struct {
    const Switchboard *board;
    uv_timer_t timer;
    uint64_t reviewed_ns, idle_ns;
    Strain strain;
} Governor;

void governor_start(Governor *governor, const Switchboard *board);
void governor_stop(Governor *governor);

static inline bool governor_admits(const Governor *governor)
{
    return governor->strain.level != STRAIN_FULL;
}
