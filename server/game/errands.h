/* errands.h: walking a player to something, and doing what it came for. */
#pragma once

#include "game/world.h"

/* Replaces the errand, and ends any work. */
void errands_set(World *world, Player *player, Errand errand);
/* These check what can be known before setting out. */
Result errands_interact(World *world, Player *player, EntityId id, uint32_t sequence);
Result errands_craft(World *world, Player *player, const Pb__Craft *message, uint32_t sequence);
/* Takes the next step, or does what the player came for. */
void errands_run(World *world, Player *player);
