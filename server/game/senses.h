/* senses.h: whom a monster picks out, among the players and the monsters round it. */
#pragma once

#include "game/world.h"

enum { LOOK_AROUND_MS = 400 };

/* The nearest player that it sees and can get at, or NULL. */
Player *senses_notice(World *world, Npc *npc);
/* The nearest idle ally that hears its call and can get at `foe`, or NULL. */
Npc *senses_find_helper(World *world, Npc *npc, const Player *foe);
/* Whether the helpful skill is worth using on that monster. */
bool senses_is_in_need(const Npc *npc, const SkillDef *skill);
/* The worst hurt of the other monsters that need the skill and are within its reach, or NULL. */
Npc *senses_find_patient(const World *world, const Npc *npc, const SkillDef *skill);
