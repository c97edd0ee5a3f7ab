/* owners.h: a character is in at most one world that can save, and the store says which. */
#pragma once

#include "common.h"
#include "zone/berths.h"

enum { ZONES_MAX = 32 };

/* As the database has them. */
typedef struct {
    Berth of[CHARACTERS + 1];
    uint64_t epochs[ZONES_MAX];
} Owners;

void owners_read(Simulation *sim);
/* Reads them again if that letter to the store could have changed them. */
void owners_follow(Simulation *sim, const Pb__Letter *letter);

void owners_check(Simulation *sim);
/* After a clean shutdown. */
void owners_check_none(Simulation *sim);
