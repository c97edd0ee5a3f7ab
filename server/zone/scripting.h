/* scripting.h: a zone's side of its scripts: their saved variables, and who hears of their faults.
 */
#pragma once

#include "zone/state.h"

/* For a new world, which has settled. */
void scripting_start(Zone *zone);
/* Between the world's tick and the publishing of its events. */
void scripting_tick(Zone *zone);

/* Loads the zone's saved variables from what the store had. */
void scripting_restore(Zone *zone, ProtobufCBinaryData state);
/* The reverse, if they have changed since the last call; otherwise nothing. */
ProtobufCBinaryData scripting_take_changes(Zone *zone, Arena *arena);
