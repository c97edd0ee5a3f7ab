/* replies.h: every command is answered by the next tick, unless its socket or its world ends. */
#pragma once

#include "bus/bus.h"
#include "common.h"

typedef struct {
    uint32_t sequence;
    int64_t due_ms;
    Address zone;
} Awaited;

typedef struct {
    ARRAY(Awaited) of[CHARACTERS + 1]; /* the oldest first */
} Replies;

void replies_await(Simulation *sim, uint64_t character, uint32_t sequence, Address zone);
void replies_read(Simulation *sim, uint64_t character, const Pb__Update *update);
void replies_excuse(Simulation *sim, uint64_t character);
void replies_excuse_zone(Simulation *sim, Address zone);

void replies_check(const Simulation *sim);
void replies_free(Replies *replies);
