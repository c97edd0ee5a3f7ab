/* puppets.h: NPCs and fixtures that scripts add, lead about and take away. */
#pragma once

#include "game/world.h"

/* On an open tile that is no gate. A monster gives its spoils, and does not come back. `persona`
 * may be NULL. */
Npc *puppets_add_npc(World *world, const NpcDef *def, Tile tile, const Persona *persona);
Spot *puppets_add_fixture(World *world, const SpotDef *def, Tile tile);
/* One that was added so. */
void puppets_remove(World *world, Entity *puppet);

/* Has any NPC walk there, and then stay about it. False if it is not idle, or has no way. */
bool puppets_lead(World *world, Npc *npc, Tile goal);
