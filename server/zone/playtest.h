/* playtest.h: a draft, played by builders in a world of its own.
 * That world has its own bus, host and zones. The real store has no address there, so nothing that
 * is gained can be saved. Only what is listed in playtest.c crosses over, and to everyone outside
 * the whole looks like one zone.
 * Threads: it has its own, which answers at `address`. */
#pragma once

#include "zone/zone.h"

typedef struct Playtest Playtest;

/* Takes over the reference to `draft`. */
Playtest *playtest_start(Bus *bus, Address address, const Content *draft, const Pb__Playtest *start,
                         ZoneLimits limits);
/* Sends its builders away, waits for its threads, and frees it. */
void playtest_finish(Playtest *playtest);
