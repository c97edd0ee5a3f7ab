/* membership.h: this node's own lease, which says that it is alive and what it is doing, and the
 * round in which that and all else is renewed. Threads: any; it has one of its own. */
#pragma once

#include "cluster/ferry.h"
#include "cluster/zone_leases.h"

typedef struct Membership Membership;

typedef struct {
    Wire *wire;
    Bucket *bucket;
    Roster *roster;
    Ferry *ferry;
    ZoneLeases *zones;
    Bus *bus;
    /* Called if another node has taken the lease, as only a second home would. */
    void (*give_up)(void *context);
    void *context;
} MembershipConfig;

/* It takes no lease until it is announced. */
Membership *membership_start(const MembershipConfig *config, NodeRole role, const char *name);
/* Writes the lease at once, and from then on every second. With a library, it tells of the
 * content in force there, until the next call. */
Grip membership_announce(Membership *membership, NodeState state, Library *library);
/* Gives the lease up. */
void membership_end(Membership *membership);
