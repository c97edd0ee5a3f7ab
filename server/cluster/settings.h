/* settings.h: what a node is, and how it reaches the others. docs/scaling.md describes each. */
#pragma once

#include "base/memory.h"

typedef enum { NODE_ALL, NODE_HOME, NODE_GATEWAY, NODE_ZONES } NodeRole;

/* By role, and then NULL. */
extern const char *const NODE_ROLE_NAMES[];

static inline bool role_has_database(NodeRole role)
{
    return role == NODE_ALL || role == NODE_HOME;
}

static inline bool role_has_sockets(NodeRole role)
{
    return role == NODE_ALL || role == NODE_GATEWAY;
}

/* Text that is not set is NULL. */
typedef struct {
    NodeRole role;
    bool tls;
    int32_t rebalance_players;
    const char *world, *name;
    ARRAY(const char *) urls;
    const char *user, *password, *credentials_file;
    const char *ca_file, *certificate_file, *key_file;
} ClusterSettings;
