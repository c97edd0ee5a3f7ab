/* speech.h: takes a line of chat to those in the zone who are to hear it.
 * Threads: the zone's own. */
#pragma once

#include "zone/state.h"

/* An EVENT_SAID. */
void speech_publish(Zone *zone, const Event *event);
void speech_tell(Zone *zone, const Pb__Tell *tell);
