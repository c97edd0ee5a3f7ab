/* crossings.h: plays the ferry. The gateway and the zones are on nodes of their own, and at times
 * all that crosses between them, one way or both, is lost. Then each is told of the gap. */
#pragma once

#include "bus/bus.h"
#include "common.h"

enum { GATEWAY_NODE = 1, ZONES_NODE };

typedef struct {
    bool loses_to_zones, loses_to_gateway;
    int64_t mends_ms;
    bool is_deaf[CHARACTERS + 1]; /* from the start of a cut until its next fresh view */
} Crossings;

/* A bus for the gateway, whose letters are carried to the simulation's. */
Bus *crossings_connect(Simulation *sim);
/* Whether a letter that is on its way to the gateway never gets there. */
bool crossings_lose(const Simulation *sim, const Pb__Letter *letter);

void crossings_cut(Simulation *sim);
/* Ends a cut, if that is due, and excuses the answers that it has cost. */
void crossings_run(Simulation *sim);
