/* rewards.h: what a save's progress in the story is worth, going by the pack alone. */
#pragma once

#include "protocol/client.pb-c.h"
#include "protocol/save.pb-c.h"
#include "wares.h"

/* All that the steps it records have given, less all that they have taken. */
Tally rewards_due(const Simulation *sim, const Pb__SavedCharacter *saved);
/* 0 if the save does not have it. */
uint32_t rewards_fact(const Simulation *sim, const Pb__SavedCharacter *saved, FactId fact);

static inline bool is_reward(Pb__Receipt__Cause cause)
{
    return cause == PB__RECEIPT__CAUSE__QUEST || cause == PB__RECEIPT__CAUSE__DIALOGUE ||
           cause == PB__RECEIPT__CAUSE__ACHIEVEMENT || cause == PB__RECEIPT__CAUSE__SCRIPT;
}
