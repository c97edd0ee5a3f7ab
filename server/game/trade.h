/* trade.h: an exchange between two players.
 * Contract: an offer is only a list, and holds nothing, so a trade can be dropped at any moment.
 * An acceptance names a version, which every change replaces, so nobody agrees to what they have
 * not seen. An invitation from one who is ignored runs its course unseen, so its sender cannot
 * tell. */
#pragma once

#include "game/world.h"

Result trade_invite(World *world, Player *player, EntityId other);
Result trade_offer(World *world, Player *player, const Pb__Offer *message);
Result trade_accept(World *world, Player *player, uint32_t version);
/* Ends any trade or invitation, and tells the partner. */
void trade_cancel(World *world, Player *player);
/* Ends a trade whose time or distance is past, and shrinks offers to what is still held. */
void trade_tend(World *world, Player *player);
