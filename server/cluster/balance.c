#include "cluster/balance.h"

#include "base/numbers.h"
#include "zone/berths.h"

bool node_takes_zones(const Holder *node)
{
    return node->role == NODE_ZONES && node->state == NODE_SERVING;
}

/* By its zones' leases rather than its own, so that all the figures are of one age. */
static int64_t players_on(const Holders *zones, Node host)
{
    int64_t players = 0;
    for (size_t i = 0; i < zones->count; i++)
        players += zones->items[i].node == host ? zones->items[i].players : 0;
    return players;
}

static Node emptiest_host(const Holders *nodes, const Holders *zones)
{
    Node emptiest = 0;
    int64_t fewest = INT64_MAX;
    for (size_t i = 0; i < nodes->count; i++) {
        int64_t players = players_on(zones, nodes->items[i].node);
        if (node_takes_zones(&nodes->items[i]) && players < fewest) {
            fewest = players;
            emptiest = nodes->items[i].node;
        }
    }
    return emptiest;
}

static bool is_instance(Holder zone)
{
    return berth_take_copy(zone.zone) > 0;
}

/* The gain is how many fewer players the fuller of the two hosts would have. */
static const Holder *best_to_shed(const Holders *zones, Node host, int64_t lead, int64_t least_gain)
{
    const Holder *best = NULL;
    for (size_t i = 0; i < zones->count; i++) {
        const Holder *zone = &zones->items[i];
        int64_t gain = min64(zone->players, lead - zone->players);
        if (zone->node == host && gain >= least_gain && !is_instance(*zone)) {
            best = zone;
            least_gain = gain + 1;
        }
    }
    return best;
}

Rehoming balance_choose(const Holders *nodes, const Holders *zones, int32_t least_gain)
{
    Rehoming move = {.to = emptiest_host(nodes, zones)};
    int64_t fewest = players_on(zones, move.to), most = fewest;
    for (size_t i = 0; i < nodes->count; i++) {
        const Holder *host = &nodes->items[i];
        int64_t players = players_on(zones, host->node);
        const Holder *zone = node_takes_zones(host) && players > most
                                 ? best_to_shed(zones, host->node, players - fewest, least_gain)
                                 : NULL;
        if (zone) {
            move.zone = zone;
            most = players;
        }
    }
    return move;
}
