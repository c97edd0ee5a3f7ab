/* views.h: who is told of what happened in a tick.
 * Whether a player sees something follows from their two tiles alone, so no lists of watchers are
 * kept: comparing that before and after the tick gives every arrival and departure. */
#pragma once

#include "zone/state.h"

/* Hands the world's trails and events to the viewers. Call it before the world settles. */
void views_publish(Zone *zone);
/* Passes on a line or a refusal from another zone or from social. */
void views_tell(Zone *zone, const Pb__Tell *tell);
