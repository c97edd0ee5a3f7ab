/* ai.h: what NPCs do, as a state each and a function for each state. */
#pragma once

#include "game/world.h"

/* Makes a zeroed NPC the one that `placement` describes, at home and whole. */
void ai_place(World *world, Npc *npc, const Placement *placement);
/* One that gives no spoils unless it `has_spoils`, and is freed when it has gone. Its home is not a
 * gate. */
Npc *ai_summon(World *world, Placement placement);
/* Takes a summoned monster out of the world for good. */
void ai_dismiss(World *world, Npc *helper);
/* Returns when it should next act, or NEVER. */
int64_t ai_act(World *world, Npc *npc);

/* Whether the monster could fight back. One that could not cannot be hurt. */
bool ai_can_answer(World *world, Npc *npc, const Player *attacker);
/* Brings an idle monster into another's fight. It calls nobody, so a call cannot spread. */
void ai_join(World *world, Npc *npc, const Player *foe);
/* Tells the monster of a wound, which may have killed it. `attacker` is NULL if they have gone. */
void ai_suffer(World *world, Npc *npc, Player *attacker, int32_t damage);
/* Stops it strolling for a while, since someone has business with it. */
void ai_attend(const World *world, Npc *npc);
