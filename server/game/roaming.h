/* roaming.h: where an NPC walks when it has nothing else to do: about its home, or along its beat.
 */
#pragma once

#include "game/world.h"

/* Ties its leash to that tile, from which a patrol makes for the nearest stop. */
void roaming_start_from(Npc *npc, Tile post);
/* Sets `wanders_ms` to when it will next move. */
void roaming_rest(World *world, Npc *npc);
/* Call it at `wanders_ms`, which it sets again. */
void roaming_move(World *world, Npc *npc);
/* Has it make for that tile before anything else. False if it has no way there. */
bool roaming_set_out(World *world, Npc *npc, Tile goal);
