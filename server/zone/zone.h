/* zone.h: a thread around one world. steps.h is what the thread does.
 * Threads: only the zone's own thread touches its world. Others reach it through the bus.
 * Contract: commands run in the order they came, at the time of the coming tick. A zone waits for
 * no socket or disk, and with nobody in it does not tick. */
#pragma once

#include "bus/bus.h"
#include "content/library.h"

typedef struct Zone Zone;

typedef struct {
    int32_t players_max;
    int32_t watch_ms; /* the longest that what a player merely watches waits, in whole ticks */
} ZoneLimits;

/* A strained gateway has it wait this long, to ride with the answer to a walker's next step. */
enum { WATCH_MS_MAX = 200 };

typedef struct {
    const Content *content;
    const ZoneDef *def;
    Library *library; /* whose later editions the zone follows; or NULL */
    uint32_t copy;    /* of an instance */
    bool is_placed;   /* by a cluster's placer, through which it then asks to open */
} ZoneSource;

/* Starts the thread, which answers at `address`. Takes a reference to the content. */
Zone *zone_start(Bus *bus, Address address, ZoneSource source, ZoneLimits limits);
/* Any thread may ask. */
int32_t zone_headcount(const Zone *zone);
/* After a Stop letter: waits for the thread and frees the zone. False if it could not save. */
bool zone_finish(Zone *zone);
