/* reigns.h: what the oracle remembers of each world, by the lease under which it saves.
 * That outlasts the world, as its last batch may still be on its way. */
#pragma once

#include "base/table.h"
#include "oracle/deals.h"
#include "oracle/litter.h"
#include "protocol/bus.pb-c.h"

struct Reign {
    Litter litter;
    DealQueue deals;
};

typedef struct {
    Table by_lease;
} Reigns;

/* It is blank at first. */
Reign *reign_of(Simulation *sim, const Pb__Lease *lease);
void reigns_free(Reigns *reigns);
