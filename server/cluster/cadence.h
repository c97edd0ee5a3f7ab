/* cadence.h: whether a gateway's commands for a tick can be expected, and have yet to come. They
 * cross together, so a tick that began just before them would hold them all until the next. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t landed_ms; /* when its last bundle came */
    int64_t began_ms;  /* since when no tick has gone without one */
} Cadence;

void cadence_note(Cadence *cadence, int64_t now_ms);
bool cadence_is_overdue(const Cadence *cadence, int64_t tick_ms);
