/* outfit.h: what follows from a player's level and what it wears. */
#pragma once

#include "game/world.h"

/* Works out the player's weapon, stats, and most health and energy. */
void outfit_measure(const World *world, Player *player);
/* Likewise, and shows the change. */
void outfit_change(World *world, Player *player);
