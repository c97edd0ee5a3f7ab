/* saves.h: the zone's side of "nothing lost": its lease, and its one batch in flight.
 * This is the only path by which a client hears of what is of value. */
#pragma once

#include "zone/state.h"

/* Forgets any lease and batch. With an epoch of 0, the store is asked for a new one. */
void saves_reset(Zone *zone, uint64_t epoch);
void saves_free(Saves *saves);

/* Puts the resident in the next batch, and tells it its holdings when that commits. */
void saves_want(Zone *zone, Resident *resident);
/* Puts its last save in the next batch, and dismisses it when that commits. Call it while the
 * resident still has its player, if it ever had one. */
void saves_release(Zone *zone, Resident *resident);
/* Adds a copy to the next batch, which must hold the saves of those whom it names. */
void saves_add_entry(Zone *zone, const Pb__LedgerEntry *entry);
/* The next batch saves the resident and deletes that pending row; its commit sends the notice. */
void saves_add_applied(Zone *zone, Resident *resident, uint64_t id, const Pb__Notice *notice);

/* Sends what is due: a request for a lease, the next batch, or the last one again. */
void saves_send(Zone *zone);
void saves_committed(Zone *zone, const Pb__Lease *lease);
