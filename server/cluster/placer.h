/* placer.h: stands on home for all the zone hosts together. It chooses each join's zone, and sends
 * it to the host of that. Play-tests stay with home's own host, where their drafts are.
 * Threads: it has its own, and answers at ADDRESS_HOST. */
#pragma once

#include "bus/bus.h"
#include "cluster/roster.h"
#include "content/library.h"
#include "zone/berths.h"

typedef struct Placer Placer;

/* Takes over `berths`, which has the instances that may have outlived the last home.
 * `rebalance_players` is the least gain for which it moves a running zone. */
Placer *placer_start(Bus *bus, Roster *roster, Library *library, Berths berths,
                     int32_t rebalance_players);
void placer_stop(Placer *placer);
