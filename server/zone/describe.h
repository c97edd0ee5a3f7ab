/* describe.h: parts of a world as the protocol tells of them. Results live in `arena`. */
#pragma once

#include "game/world.h"

Pb__Profile *describe_profile(Player *player, Arena *arena);
/* As `viewer` sees it. */
Pb__PartyMember *describe_member(const World *world, Player *player, Arena *arena);
Pb__Arrival *describe_arrival(const World *world, Entity *entity, const Player *viewer,
                              Arena *arena);
Pb__Vitals *describe_vitals(const World *world, const Player *player, Arena *arena);
Pb__Trade *describe_trade(const Player *player, Arena *arena);
