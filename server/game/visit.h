/* visit.h: standing by a station, or by an NPC who keeps a shop or a bank, or teaches. */
#pragma once

#include "game/world.h"

enum { VISIT_TILES = 2 }; /* across a counter */

/* NULL ends it. */
void visit_set(World *world, Player *player, Entity *host);
/* Ends it if the player has walked off, and keeps its host from strolling. */
void visit_tend(World *world, Player *player);
/* NULL unless that entity is within VISIT_TILES. */
Entity *visit_follow(const World *world, const Player *player, EntityRef ref);
/* NULL unless the player is visiting an NPC. */
const NpcDef *visit_host(const World *world, const Player *player);

Result visit_buy(World *world, Player *player, const Pb__Amount *message);
Result visit_sell(World *world, Player *player, const Pb__Goods *message);
Result visit_learn(World *world, Player *player, uint32_t recipe);
