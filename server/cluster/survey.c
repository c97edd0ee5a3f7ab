#include "cluster/survey.h"

#include <string.h>

static int compare_nodes(const void *one, const void *other)
{
    const Holder *a = one, *b = other;
    return a->role != b->role ? (int)a->role - (int)b->role : strcmp(a->name, b->name);
}

static int count_zones(const Holders *zones, Node node)
{
    int count = 0;
    for (size_t i = 0; i < zones->count; i++)
        count += zones->items[i].node == node;
    return count;
}

json_t *survey_nodes(Roster *roster)
{
    Holders nodes = roster_nodes(roster), zones = roster_zones(roster);
    if (nodes.count)
        qsort(nodes.items, nodes.count, sizeof *nodes.items, compare_nodes);
    json_t *rows = json_array();
    for (size_t i = 0; i < nodes.count; i++) {
        const Holder *node = &nodes.items[i];
        json_array_append_new(
            rows, json_pack("{s:I, s:s, s:s, s:s, s:b, s:i, s:i}", "id", (json_int_t)node->node,
                            "name", node->name, "role", NODE_ROLE_NAMES[node->role], "state",
                            NODE_STATE_NAMES[node->state], "healthy", node->is_healthy, "players",
                            node->players, "zones", count_zones(&zones, node->node)));
    }
    array_free(&nodes);
    array_free(&zones);
    return rows;
}
