/* tactics.h: where an NPC can put its feet. ai.h decides when. */
#pragma once

#include "game/world.h"

enum { SHORT_DETOUR = 4, ANY_DETOUR = GRID_SIDE_MAX };

/* Whether the monster can hit `target`, from here or from along the shortest path to it, without
 * passing its leash. That path may take `detour_max` more steps than it would on open ground.
 * Leaves the walk in `path`. Where no way exists, or none within the leash, it costs almost
 * nothing, once the monster has learned its territory. */
bool tactics_find_approach(World *world, Npc *npc, Tile target, int32_t detour_max, Path *path);
/* If the monster shares its tile, plans a short way to a free one from which it can still hit. */
bool tactics_spread(World *world, Npc *npc, Tile target);
/* Takes a step away from `threat`, within the leash, if there is one. */
bool tactics_back_away(World *world, Npc *npc, Tile threat);
/* Takes a random step within its wandering radius, if there is one. */
void tactics_wander(World *world, Npc *npc);
