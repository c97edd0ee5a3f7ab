/* holder.h: what a lease says of the node that holds it. It is JSON, so that an operator can read
 * it, and so can a node of any other protocol. */
#pragma once

#include "bus/address.h"
#include "cluster/settings.h"
#include "content/provenance.h"

extern const char OUR_PROTOCOL[];

enum { NODE_NAME_MAX = 63 };

typedef enum { NODE_STARTING, NODE_SERVING, NODE_DRAINING } NodeState;

/* By state, and then NULL. */
extern const char *const NODE_STATE_NAMES[];

typedef struct {
    char text[128];
} LeaseKey;

typedef struct {
    Node node;
    char zone[sizeof(LeaseKey)]; /* the running zone's key; empty in a node's own lease */
    int32_t players;

    /* Only in a node's own. */
    NodeRole role;
    NodeState state;
    bool is_healthy;
    char name[NODE_NAME_MAX + 1], protocol[16];
    Digest packs, built;
    uint32_t edition;
} Holder;

/* Every home has the same one, so that there can be only one. */
LeaseKey lease_key_of_node(NodeRole role, Node node);
LeaseKey lease_key_of_zone(const char *zone);
/* For a Table. */
uint64_t lease_key_hash(const char *key);

bool holder_speaks_our_protocol(const Holder *holder);
/* It reads every file of `packs`. */
bool holder_has_packs(const Holder *holder, const ContentSources *packs);

/* The caller frees it. */
char *holder_write(const Holder *holder);
/* False for a lease that has been given up, which is empty. */
bool holder_read(const void *bytes, size_t size, Holder *holder);
