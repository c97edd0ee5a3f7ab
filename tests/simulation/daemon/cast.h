/* cast.h: the characters as they are at first: new, or close to one of the rules' limits. */
#pragma once

#include "base/arena.h"
#include "common.h"

/* Adds its account and any save to the database, and opens its books. */
void cast_enrol(Simulation *sim, uint64_t character);
/* Its number, by which bots tell who is who. */
char *cast_name(uint64_t character, Arena *arena);
