/* chaos.h: seeded random play on a stage, for tests of what must hold whatever players do. */
#pragma once

#include "game/stage.h"

/* Opens a stage several views wide, strewn with walls, water and every kind of NPC. */
void chaos_open(Rng *rng);
/* Gives the player a random command, sensible or not. */
void chaos_command(Rng *rng, Player *player);
Tile chaos_open_tile(Rng *rng);
