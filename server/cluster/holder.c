#include "cluster/holder.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

const char OUR_PROTOCOL[] = PROTOCOL_DIGEST;
const char *const NODE_ROLE_NAMES[] = {"all", "home", "gateway", "zones", NULL};
const char *const NODE_STATE_NAMES[] = {"starting", "serving", "draining", NULL};

LeaseKey lease_key_of_node(NodeRole role, Node node)
{
    LeaseKey key = {"node.home"};
    if (role != NODE_HOME)
        snprintf(key.text, sizeof key.text, "node.%" PRIu32, node);
    return key;
}

/* A bucket's keys have no colons. */
LeaseKey lease_key_of_zone(const char *zone)
{
    LeaseKey key;
    snprintf(key.text, sizeof key.text, "zone.%s", zone);
    for (char *colon; (colon = strchr(key.text, ':'));)
        *colon = '.';
    return key;
}

uint64_t lease_key_hash(const char *key)
{
    static const uint8_t ANY_SEED[crypto_shorthash_KEYBYTES];
    uint64_t hash = 0;
    crypto_shorthash((uint8_t *)&hash, (const uint8_t *)key, strlen(key), ANY_SEED);
    return hash;
}

bool holder_speaks_our_protocol(const Holder *holder)
{
    return strcmp(holder->protocol, OUR_PROTOCOL) == 0;
}

bool holder_has_packs(const Holder *holder, const ContentSources *packs)
{
    return strcmp(provenance_digest_packs(packs).text, holder->packs.text) == 0;
}

char *holder_write(const Holder *holder)
{
    json_int_t node = holder->node;
    json_t *json =
        *holder->zone
            ? json_pack("{s:I, s:s, s:i}", "node", node, "zone", holder->zone, "players",
                        holder->players)
            : json_pack("{s:I, s:s, s:s, s:s, s:b, s:i, s:s, s:s, s:s, s:I}", "node", node, "name",
                        holder->name, "role", NODE_ROLE_NAMES[holder->role], "state",
                        NODE_STATE_NAMES[holder->state], "healthy", holder->is_healthy, "players",
                        holder->players, "protocol", holder->protocol, "packs", holder->packs.text,
                        "built", holder->built.text, "edition", (json_int_t)holder->edition);
    char *text = mem_or_abort(json_dumps(json, JSON_COMPACT));
    json_decref(json);
    return text;
}

static const char *text_of(const json_t *json, const char *key)
{
    const char *text = json_string_value(json_object_get(json, key));
    return text ? text : "";
}

/* The first, if it is none of them. */
static int choice_of(const json_t *json, const char *key, const char *const *names)
{
    for (int i = 0; names[i]; i++)
        if (strcmp(text_of(json, key), names[i]) == 0)
            return i;
    return 0;
}

bool holder_read(const void *bytes, size_t size, Holder *holder)
{
    json_t *json = size ? json_loadb(bytes, size, 0, NULL) : NULL;
    *holder = (Holder){
        .node = (Node)json_integer_value(json_object_get(json, "node")),
        .role = (NodeRole)choice_of(json, "role", NODE_ROLE_NAMES),
        .state = (NodeState)choice_of(json, "state", NODE_STATE_NAMES),
        .is_healthy = json_is_true(json_object_get(json, "healthy")),
        .players = (int32_t)json_integer_value(json_object_get(json, "players")),
        .edition = (uint32_t)json_integer_value(json_object_get(json, "edition")),
    };
    snprintf(holder->zone, sizeof holder->zone, "%s", text_of(json, "zone"));
    snprintf(holder->name, sizeof holder->name, "%s", text_of(json, "name"));
    snprintf(holder->protocol, sizeof holder->protocol, "%s", text_of(json, "protocol"));
    snprintf(holder->packs.text, sizeof holder->packs.text, "%s", text_of(json, "packs"));
    snprintf(holder->built.text, sizeof holder->built.text, "%s", text_of(json, "built"));
    json_decref(json);
    return holder->node;
}
