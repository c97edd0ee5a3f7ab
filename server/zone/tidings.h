/* tidings.h: takes in a resident's Standing, and applies each of its pending rows exactly once.
 * A row is deleted by the batch that saves what it did, and the player hears when that commits.
 * Threads: the zone's own. */
#pragma once

#include "zone/state.h"

/* Ignores one that is not present: it gets a newer Standing with its next claim. */
void tidings_receive(Zone *zone, const Pb__Standing *standing);
/* Call it before the world ticks. */
void tidings_tend(Zone *zone);
void tidings_free(Tidings *tidings);
