#include "oracle/reigns.h"

#include "simulation.h"

Reign *reign_of(Simulation *sim, const Pb__Lease *lease)
{
    uint64_t key = lease->epoch * ZONES_MAX + zones_number(sim, lease->zone);
    Reign *reign = table_get(&sim->reigns.by_lease, key);
    if (!reign) {
        reign = mem_new(Reign);
        table_put(&sim->reigns.by_lease, key, reign);
    }
    return reign;
}

void reigns_free(Reigns *reigns)
{
    size_t cursor = 0;
    for (Reign *reign; (reign = table_next(&reigns->by_lease, &cursor));) {
        array_free(&reign->deals.agreed);
        free(reign);
    }
    table_free(&reigns->by_lease);
}
