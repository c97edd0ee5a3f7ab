/* consuming.h: using an item up. */
#pragma once

#include "game/world.h"

Result consuming_use(World *world, Player *player, const Pb__Goods *message);
