/* zones.h: plays the host, and the zones' threads. */
#pragma once

#include "common.h"
#include "zone/berths.h"
#include "zone/state.h"

enum { INSTANCES_MAX = 3 };

typedef struct {
    Zone *zone;
    /* Joins go to another copy, as if this one's machine were thought dead. It plays on with those
     * that it has, until the store fences it off. */
    bool is_forsaken;
    bool is_retiring;
    uint64_t joins_sent;
} Running;

typedef struct {
    Mailbox *mailbox; /* at ADDRESS_HOST */
    ARRAY(Running) running;
    Berths berths;
    uint32_t opened;
} Zones;

void zones_open(Simulation *sim);
void zones_close(Simulation *sim);

/* A small number for each key that a running zone may have. */
size_t zones_number(const Simulation *sim, const char *key);

/* Passes on joins, and gives every zone a step. */
void zones_run(Simulation *sim);
/* Lets the zone read its letters, and tick if that is due. */
void zones_step(Simulation *sim, Zone *zone);
/* NULL if it is not running. */
Running *zones_find(const Simulation *sim, Address address);

/* Throws a zone away unsaved, by its index in `running`. Either its players' sockets close, or the
 * gateway hears that it has gone. */
void zones_crash(Simulation *sim, size_t index);
void zones_tell_all(Simulation *sim, const Pb__Letter *letter);
/* Tells each to save everyone and end. */
void zones_stop(Simulation *sim);
