/* ai.h: what NPCs do, as a state each and a function for each state. */
#pragma once

#include "game/world.h"

/* Puts an absent NPC at home, whole. */
void ai_spawn(World *world, Npc *npc);
/* Returns when it should next act, or NEVER. */
int64_t ai_act(World *world, Npc *npc);

/* Whether the monster could fight back. One that could not cannot be hurt. */
bool ai_can_answer(World *world, Npc *npc, const Player *attacker);
/* Tells the monster of a wound, which may have killed it. `attacker` is NULL if they have gone. */
void ai_suffer(World *world, Npc *npc, Player *attacker, int32_t damage);
/* Stops it strolling for a while, since someone has business with it. */
void ai_attend(const World *world, Npc *npc);
