/* spots.h: the resources and stations of a world. */
#pragma once

#include "game/world.h"

Spot *spots_place(World *world, const SpotPlacement *placement);
/* The nearest in the player's view, or NULL. */
Spot *spots_find_nearest(const World *world, const Player *player, const SpotDef *def);
/* Takes one of a resource's uses. With the last, it runs out. */
void spots_use(World *world, Spot *resource);
/* Grows it back. Returns NEVER. */
int64_t spots_act(World *world, Spot *resource);

static inline bool spot_is_resource(const Spot *spot)
{
    return spot->def->loot_count > 0;
}
