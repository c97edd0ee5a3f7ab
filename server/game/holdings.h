/* holdings.h: all that a player has of value, as its client may be told once that is on disk. */
#pragma once

#include "game/world.h"

/* Hands over the player's receipts too. The result lives in `arena`, and outlasts the player. */
Pb__Holdings *holdings_take(const World *world, Player *player, Arena *arena);
