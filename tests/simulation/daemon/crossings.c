#include "daemon/crossings.h"

#include "gateway/switchboard.h"
#include "simulation.h"

enum { CUT_MAX_MS = 4000 };

static PostResult carry(void *context, Address to, const Pb__Letter *letter, bool wakes)
{
    Simulation *sim = context;
    bool is_for_zone = address_node(to) == ZONES_NODE;
    if (is_for_zone && sim->crossings.loses_to_zones)
        return POST_OK;
    PostResult result = bus_deliver(sim->bus, to, letter, wakes);
    if (is_for_zone && result == POST_NO_SUCH_ADDRESS)
        bus_post(sim->bus, letter->from, LETTER(GONE, gone, to, ADDRESS_NONE));
    return result;
}

Bus *crossings_connect(Simulation *sim)
{
    Bus *bus = bus_create();
    /* Links never flush. */
    bus_connect(bus, GATEWAY_NODE, (Carrier){carry, .context = sim});
    return bus;
}

bool crossings_lose(const Simulation *sim, const Pb__Letter *letter)
{
    return sim->crossings.loses_to_gateway && address_node(letter->from) == ZONES_NODE;
}

void crossings_cut(Simulation *sim)
{
    Crossings *crossings = &sim->crossings;
    uint32_t ways = any_below(&sim->rng, 3);
    crossings->loses_to_zones |= ways != 0;
    crossings->loses_to_gateway |= ways != 1;
    crossings->mends_ms =
        sim->now_ms + rng_between(&sim->rng, 1, one_in(&sim->rng, 4) ? CUT_MAX_MS : 4 * TICK_MS);
}

static void mend(Simulation *sim)
{
    Crossings *crossings = &sim->crossings;
    crossings->loses_to_zones = crossings->loses_to_gateway = false;
    crossings->mends_ms = 0;
    sim->coverage->happenings[SEEN_GAPS]++;
    zones_tell_all(sim, LETTER(GAP, gap, GATEWAY_NODE, ADDRESS_NONE));
    /* Not by post, since it comes before any letter that follows a lost one. */
    switchboard_read(&sim->sockets.board, LETTER(GAP, gap, ZONES_NODE, ADDRESS_NONE));
}

void crossings_run(Simulation *sim)
{
    Crossings *crossings = &sim->crossings;
    for (uint64_t character = 1; character <= CHARACTERS; character++) {
        bool *is_deaf = &crossings->is_deaf[character];
        if (*is_deaf || crossings->mends_ms) {
            const Link *link = sockets_link(sim, character);
            *is_deaf = crossings->mends_ms || (link && link->awaits_view);
            replies_excuse(sim, character);
        }
    }
    if (crossings->mends_ms && sim->now_ms >= crossings->mends_ms)
        mend(sim);
}
