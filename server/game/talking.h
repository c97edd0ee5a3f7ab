/* talking.h: what comes of approaching an NPC, a fixture or a station, and of each choice that
 * follows. docs/quests.md gives the order of business. */
#pragma once

#include "game/world.h"

/* The host is in reach. */
Result talking_begin(World *world, Player *player, Entity *host);
/* The rest of that, which a script may have taken the place of: dialogue, quests and services. */
Result talking_as_usual(World *world, Player *player, Entity *host);
Result talking_choose(World *world, Player *player, const Pb__Choose *message);
