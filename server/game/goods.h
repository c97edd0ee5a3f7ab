/* goods.h: what a command's numbers mean in items and slots, if they mean anything. */
#pragma once

#include "game/transfer.h"

/* Gold, or an item that has a definition. `unknown` is the reason to give for any other number. */
Result goods_read_amount(const World *world, const Pb__Amount *message, Pb__Refusal__Reason unknown,
                         Amount *amount);
/* Some of what the player holds, which may be inert. Leaves `move->to` as it was. */
Result goods_read(const World *world, Player *player, const Pb__Goods *message, Move *move);
/* Likewise, for what is to leave the player's hands: it is in the bag, and not inert. */
Result goods_read_from_bag(const World *world, Player *player, const Pb__Goods *message,
                           Move *move);
