/* arranging.h: moves within one character's belongings: tidying, dressing and banking. */
#pragma once

#include "game/world.h"

Result arranging_move(World *world, Player *player, const Pb__Move *message);
