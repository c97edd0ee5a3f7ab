/* estate.h: what is of value in a save or a Holdings, in a form in which they can be compared. */
#pragma once

#include "protocol/client.pb-c.h"
#include "protocol/save.pb-c.h"
#include "wares.h"

typedef struct {
    Tally carried, banked;
    Tally rewards;       /* what its progress in the story is worth */
    uint64_t experience; /* the character's, and that of all its professions */
    uint64_t
        fingerprint; /* of each slot, the gold, the experience, the recipes and that progress */
} Estate;

/* Adds to a zeroed Estate. Fails on a stack that is empty, too large or in no proper slot. */
void estate_read_save(const Simulation *sim, const Pb__SavedCharacter *saved, Estate *estate);
uint64_t estate_fingerprint_holdings(const Simulation *sim, const Pb__Holdings *holdings);
