/* consuming.h: using an item up. */
#pragma once

#include "game/world.h"

/* An item whose script has a hook for it is only cued. It stays in the bag until that begins, so
 * that a hook which never does costs nothing. */
Result consuming_use(World *world, Player *player, const Pb__Goods *message);
/* For an item that was cued: all that using it does besides the hook, if it can still be used. */
Result consuming_finish(World *world, Player *player, const ItemDef *item);
