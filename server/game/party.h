/* party.h: what a player may ask about a party. Parties span zones, so others decide the rest. */
#pragma once

#include "game/world.h"

/* Reports EVENT_PETITIONED. */
Result party_request(World *world, Player *player, const Pb__PartyRequest *request,
                     uint32_t sequence);
