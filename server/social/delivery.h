/* delivery.h: records each line of chat, and carries one that leaves its zone to its hearers'
 * zones, to travel in those players' next updates. Private to social/. */
#pragma once

#include "social/state.h"

/* If the line cannot go, the speaker is told why. */
void delivery_hear(Hub *hub, Address zone, const Pb__Speech *speech);
