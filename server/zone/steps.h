/* steps.h: a zone without its thread or a clock. The caller says when it runs, and what time it is.
 * Contract: the same seed, letters and times give the same letters in answer.
 * Threads: one at a time. */
#pragma once

#include "zone/zone.h"

/* Opens the mailbox at `address`. Takes a reference to the content. */
Zone *steps_open(Bus *bus, Address address, ZoneSource source, ZoneLimits limits, uint64_t seed,
                 int64_t now_ms);
/* Frees the zone as it stands, saved or not. */
void steps_close(Zone *zone);

/* Reads the letters that have come, and ticks if it is time to. True if it ticked. */
bool steps_run(Zone *zone, int64_t now_ms);
/* When to run the next step, unless a letter wakes the mailbox first. */
int64_t steps_due_ms(const Zone *zone);
/* After a Stop letter: everyone is saved and gone, or the zone has given up waiting. */
bool steps_are_over(const Zone *zone);
