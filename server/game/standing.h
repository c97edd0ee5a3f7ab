/* standing.h: what staff, and the player's own settings, have decided outside the world.
 * The store keeps these, so none is part of a saved character. */
#pragma once

#include "game/world.h"

/* All but its `pending`. */
void standing_set(World *world, Player *player, const Pb__Standing *standing);
/* Does what a notice tells of, if that is anything. False if it cannot be done yet. */
bool standing_apply(World *world, Player *player, const Pb__Notice *notice);

Result standing_check_voice(const World *world, const Player *player);
bool standing_ignores(const Player *player, uint64_t character);
