/* playtests.h: the play-tests that a host has running, one for each builder at most.
 * Threads: the host's. */
#pragma once

#include "base/memory.h"
#include "zone/playtest.h"

typedef struct {
    Playtest *playtest;
    uint32_t number;
    uint64_t builder;
    Address address;
} RunningPlaytest;

typedef struct {
    Bus *bus;
    Library *library; /* which holds their drafts */
    ZoneLimits limits;
    ARRAY(RunningPlaytest) running;
} Playtests;

/* Ends the builder's earlier one. */
void playtests_start(Playtests *playtests, Address address, const Pb__Playtest *start);
/* ADDRESS_NONE if that one is over. */
Address playtests_address(const Playtests *playtests, uint32_t number);
/* Turns it away if its play-test is over. */
void playtests_forward_join(const Playtests *playtests, const Pb__Letter *letter);
/* Does nothing unless one has that address. */
void playtests_end(Playtests *playtests, Address address);
void playtests_end_all(Playtests *playtests);
