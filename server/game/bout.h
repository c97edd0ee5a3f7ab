/* bout.h: a monster's further skills over one fight: which it uses, when, and on whom. */
#pragma once

#include "game/world.h"

/* Gives it a bout, if it is of a kind that needs one. */
void bout_begin(Npc *npc);
/* Makes all the skills of its phase ready, the first first. */
void bout_refresh(Npc *npc);
/* These two allow for there being none. Freeing shows nothing. */
void bout_end(World *world, Npc *npc);
void bout_free(Npc *npc);

/* Of its skills that are ready and of use, uses or marks the one that has waited longest.
 * Returns that, or NULL. */
const SkillDef *bout_use_skill(World *world, Npc *npc, Player *target);
/* Keeps it to its usual skill for a while, so that players get their turn. */
void bout_rest(const World *world, Npc *npc);
