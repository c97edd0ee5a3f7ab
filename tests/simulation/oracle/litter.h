/* litter.h: no more is ever picked up, left lying or lost to time than was dropped or looted. */
#pragma once

#include "wares.h"
#include "zone/state.h"

enum { WATCHED_ENTITIES = 64 };

/* Of one world. */
typedef struct {
    Tally fallen; /* what was dropped, and the most that the monsters killed could have left */
    Tally gone;   /* what the ledger says was picked up, and what is known to have expired */
    uint32_t latest_deaths[WATCHED_ENTITIES]; /* as Entity.life, which each death changes */
    uint32_t edition;                         /* in which those lives were counted */
    int64_t counts_ms;
} Litter;

/* Call it before each of the zone's ticks. */
void litter_check(Simulation *sim, const Zone *zone);
