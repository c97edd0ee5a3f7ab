/* shares.h: checks that a party shares its kills, and that all agree on who is in it. */
#pragma once

#include "common.h"
#include "zone/state.h"

/* A zone just before a tick. */
typedef struct {
    const World *world; /* NULL if there is nothing to check */
    uint32_t lives;
    int32_t experience[CHARACTERS + 1]; /* -1 for one who is not there */
    int32_t gold[CHARACTERS + 1];
} Eve;

void shares_note(const Zone *zone, Eve *eve);
/* After that tick. If it left one monster's gold, that is split evenly among a party's members in
 * view, and each has gained experience. */
void shares_check(Simulation *sim, const Zone *zone, const Eve *eve);
/* Once nothing has gone wrong for a while: social, each zone and each client know the same party.
 */
void shares_check_agreement(const Simulation *sim);
