/* host.h: starts a zone when someone wants to join it, and stops it once it has long been empty.
 * Threads: it has its own, and answers at its node's ADDRESS_HOST. */
#pragma once

#include "zone/zone.h"

typedef struct Host Host;

/* The library outlives it. */
Host *host_start(Bus *bus, Library *library, ZoneLimits limits, size_t instances_max);

/* In a cluster, a zone starts only under a lease. These may wait. */
typedef struct {
    bool (*take)(void *context, const char *key);
    void (*report)(void *context, const char *key, int32_t players); /* every few seconds */
    void (*give_up)(void *context, const char *key);
    void *context;
} Tenure;

/* One that runs the zones that a placer chooses. */
Host *host_start_leased(Bus *bus, Library *library, ZoneLimits limits, Tenure tenure);
/* Has every zone save its players and end. False if one could not within 10 s. */
bool host_stop(Host *host);
