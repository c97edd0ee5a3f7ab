/* berths.h: which running zone a join goes to. An instanced zone has a copy for each party.
 * Threads: the host's or, in a cluster, the placer's. */
#pragma once

#include "base/memory.h"
#include "content/content.h"
#include "protocol/bus.pb-c.h"

typedef struct {
    const ZoneDef *def;
    uint32_t copy;       /* from 1 for an instance; otherwise 0 */
    bool is_turned_away; /* It is an entrance, since no more instances may run. */
} Berth;

/* An instance that is running. */
typedef struct {
    char *zone;
    uint32_t copy;
    ARRAY(uint64_t) guests; /* the characters whose last join was to it */
} Tenancy;

typedef struct {
    size_t instances_max;
    ARRAY(Tenancy) tenancies;
} Berths;

/* A character whose zone is full or gone goes to its last safe one, and a new one to the start.
 * One that has just taken a portal into an instance goes to the copy that a member of its party is
 * in, or else to a new one. Any other that is bound for an instance goes to its entrance. */
Berth berths_choose(Berths *berths, const Content *content, const Pb__Join *join);
/* A zone with this key is running, which may have been started by an earlier Berths. */
void berths_occupy(Berths *berths, const char *key);
/* The instance with this key holds a character, whom an earlier Berths let in. */
void berths_recall(Berths *berths, const char *key, uint64_t character);
/* The running zone with this key has ended. */
void berths_vacate(Berths *berths, const char *key);
void berths_free(Berths *berths);

/* What the store knows a running zone by, as in "core:barrow/3". The caller frees it. */
char *berth_key(Berth berth);
char *tenancy_key(const Tenancy *tenancy);
/* Cuts the copy's number off a key, and returns it. */
uint32_t berth_take_copy(char *key);
/* The reverse of berth_key. `def` is NULL if the content has no such zone. */
Berth berth_of_key(const Content *content, const char *key);
