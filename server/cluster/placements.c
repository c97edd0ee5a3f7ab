#include "cluster/placements.h"

#include "base/numbers.h"
#include "cluster/balance.h"

enum {
    /* How long after a join its zone counts as running, lease or no lease. */
    PROMISE_MS = 3000,
    /* In players. A dead host's zones are all placed before any of their players count. */
    ZONE_WEIGHT = 25,
};

typedef struct {
    char *zone;
    Node node;
    Node leaves; /* the host from which it is moving, or 0 */
    int64_t promised_until_ms;
} Assignment;

static Assignment *find_or_add(Placements *placements, const char *zone)
{
    Assignment *assignment = table_get(&placements->by_zone, lease_key_hash(zone));
    if (!assignment) {
        assignment = mem_new(Assignment);
        assignment->zone = mem_copy_text(zone);
        table_put(&placements->by_zone, lease_key_hash(zone), assignment);
    }
    return assignment;
}

/* False if the holder is only finishing with it. */
static bool follow_lease(Assignment *assignment, const Holder *lease)
{
    if (lease->node == assignment->leaves)
        return false;
    assignment->node = lease->node;
    assignment->leaves = 0;
    return true;
}

static int64_t load_of(const Placements *placements, const Holder *host)
{
    int64_t load = host->players;
    size_t cursor = 0;
    for (const Assignment *assignment; (assignment = table_next(&placements->by_zone, &cursor));)
        load += assignment->node == host->node ? ZONE_WEIGHT : 0;
    return load;
}

static Node least_loaded(const Placements *placements)
{
    Holders nodes = roster_nodes(placements->roster);
    Node best = 0;
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < nodes.count; i++) {
        int64_t load =
            node_takes_zones(&nodes.items[i]) ? load_of(placements, &nodes.items[i]) : least;
        if (load < least) {
            least = load;
            best = nodes.items[i].node;
        }
    }
    array_free(&nodes);
    return best;
}

static bool can_take_it(const Placements *placements, Node node)
{
    Holder host;
    return roster_find(placements->roster, lease_key_of_node(NODE_ZONES, node), &host) &&
           node_takes_zones(&host);
}

Node placements_choose(Placements *placements, const char *zone, int64_t now_ms)
{
    Assignment *assignment = find_or_add(placements, zone);
    Holder lease;
    bool is_held = roster_find(placements->roster, lease_key_of_zone(zone), &lease) &&
                   follow_lease(assignment, &lease);
    if (!is_held && !can_take_it(placements, assignment->node)) {
        assignment->node = least_loaded(placements);
        assignment->leaves = 0;
    }
    assignment->promised_until_ms = now_ms + PROMISE_MS;
    return assignment->node;
}

Node placements_find(const Placements *placements, const char *zone)
{
    Holder holder;
    if (roster_find(placements->roster, lease_key_of_zone(zone), &holder))
        return holder.node;
    const Assignment *assignment = table_get(&placements->by_zone, lease_key_hash(zone));
    return assignment ? assignment->node : 0;
}

void placements_move(Placements *placements, const Holder *lease, Node to, int64_t now_ms)
{
    Assignment *assignment = find_or_add(placements, lease->zone);
    assignment->leaves = lease->node;
    assignment->node = to;
    assignment->promised_until_ms = now_ms + PROMISE_MS;
}

bool placements_is_leaving(const Placements *placements, const Holder *lease)
{
    const Assignment *assignment = table_get(&placements->by_zone, lease_key_hash(lease->zone));
    return assignment && assignment->leaves == lease->node;
}

static void forget(Placements *placements, Assignment *assignment)
{
    table_remove(&placements->by_zone, lease_key_hash(assignment->zone));
    free(assignment->zone);
    free(assignment);
}

void placements_review(Placements *placements, int64_t now_ms, ZoneNews *tell, void *context)
{
    Holders leases = roster_zones(placements->roster);
    for (size_t i = 0; i < leases.count; i++) {
        Assignment *assignment = find_or_add(placements, leases.items[i].zone);
        if (!assignment->promised_until_ms)
            tell(context, assignment->zone, true);
        follow_lease(assignment, &leases.items[i]);
        assignment->promised_until_ms = max64(assignment->promised_until_ms, now_ms + 1);
    }
    array_free(&leases);

    ARRAY(Assignment *) ended = {0};
    size_t cursor = 0;
    for (Assignment *assignment; (assignment = table_next(&placements->by_zone, &cursor));)
        if (now_ms >= assignment->promised_until_ms)
            array_push(&ended, assignment);
    for (size_t i = 0; i < ended.count; i++) {
        tell(context, ended.items[i]->zone, false);
        forget(placements, ended.items[i]);
    }
    array_free(&ended);
}

void placements_free(Placements *placements)
{
    while (placements->by_zone.count)
        forget(placements, table_next(&placements->by_zone, &(size_t){0}));
    table_free(&placements->by_zone);
}
