/* views.h: who is told of what happened in a tick.
 * Whether a player sees something follows from their two tiles alone, so no lists of watchers are
 * kept: comparing that before and after the tick gives every arrival and departure. */
#pragma once

#include "zone/state.h"

/* Hands the world's trails and events to the viewers. Call it before the world settles. */
void views_publish(Zone *zone);
