/* address.h: where a letter goes: a node, which is one process, and a box there.
 * A single daemon is node 0. In a cluster, node 0 has the addresses that everyone knows, wherever
 * they are served. */
#pragma once

#include <stdint.h>

typedef uint32_t Node;
typedef uint64_t Address;

/* The boxes, and so the addresses of node 0. */
enum {
    ADDRESS_NONE,
    ADDRESS_STORE,
    ADDRESS_SOCIAL,
    ADDRESS_HOST,       /* Node 0's finds a zone for each join, and reaches every zone. */
    ADDRESS_GATEWAY,    /* Node 0's is every gateway. */
    ADDRESS_DOOR,       /* Node 0's checks sessions for the other nodes' gateways. */
    ADDRESS_FIRST_ZONE, /* and upwards, never reused */
};

static inline Address address_at(Node node, uint32_t box)
{
    return (Address)node << 32 | box;
}

static inline Node address_node(Address address)
{
    return (Node)(address >> 32);
}

static inline uint32_t address_box(Address address)
{
    return (uint32_t)address;
}
