/* governor.h: watches how busy the event loop is, and sets the pace of the sockets and zones.
 * Threads: the loop's. */
#pragma once

#include "gateway/link.h"
#include "gateway/strain.h"
#include "gateway/websockets.h"

typedef struct {
    const Switchboard *board;
    WebSockets *sockets;
    uv_timer_t timer;
    uint64_t reviewed_ns, idle_ns;
    Strain strain;
} Governor;

void governor_start(Governor *governor, const Switchboard *board, WebSockets *sockets);
/* Sets the sockets' beat by whether the zones tick in turns, which any gateway's load can cause. */
void governor_match_zones(const Governor *governor);
void governor_stop(Governor *governor);

static inline bool governor_admits(const Governor *governor)
{
    return governor->strain.level != STRAIN(FULL);
}
