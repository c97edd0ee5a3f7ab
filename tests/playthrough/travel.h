/* travel.h: getting to places, people and monsters.
 * Each is false or NULL if the bot did not get there: a fight began, or there is no way. */
#pragma once

#include "atlas.h"

bool travel_to(Bot *bot, Site site);
/* The nearest, within a few steps. If all are dead or have run out, it
 * leaves any instance, so as to find a fresh one next time. */
Npc *travel_to_npc(Bot *bot, const NpcDef *def);
Spot *travel_to_spot(Bot *bot, const SpotDef *def);
