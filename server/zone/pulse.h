/* pulse.h: tells social, each second, how a zone is doing and who is where. A zeroed Pulse is
 * ready. Times are the steady clock's. Threads: the zone's own. */
#pragma once

#include "zone/state.h"

enum { PULSE_TICKS = 1000 / TICK_MS };

typedef struct {
    uint32_t ticks_us[PULSE_TICKS];
    size_t tick_count;
    uint64_t batch; /* the sequence of the one in flight, or 0 */
    int64_t batch_sent_us, longest_wait_us;
    int64_t due_us; /* 0 once social has been told that the zone is empty */
} Pulse;

/* Call it after every step, so that a commit is timed when it comes and not at the next tick. */
void pulse_watch_store(Pulse *pulse, const Zone *zone, int64_t now_us);
void pulse_add_tick(Pulse *pulse, int64_t took_us);
/* Posts it after a second, or sooner if the zone has emptied. */
void pulse_post_when_due(Pulse *pulse, Zone *zone, int64_t now_us);
/* When an empty zone must wake to repeat a pulse that met a full mailbox; or CLOCK_NEVER. */
int64_t pulse_retry_ms(const Pulse *pulse, const Zone *zone);
