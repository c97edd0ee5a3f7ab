/* bar.h: a player's skill bar. A shortcut grants nothing, so it may name any skill or item. */
#pragma once

#include "game/world.h"

Result bar_set(World *world, Player *player, const Pb__Bar *message);
/* Puts it in the first free slot, unless it is there already or there is none. */
void bar_add(Player *player, Shortcut shortcut);
