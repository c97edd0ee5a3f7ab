/* renewal.h: carries a world over to another snapshot, by keys, as a save would.
 * Players, fights, the dead, spent resources, parts and the ground carry on. Trades, visits and
 * work end.
 */
#pragma once

#include "game/world.h"

/* Not while someone is on their way out, or has a level that is not yet on disk. */
bool renewal_is_possible(const World *old);
/* Returns a settled world, in which every id is new and each player has its old `owner`. */
World *renewal_create(const World *old, const Content *content, const ZoneDef *zone, uint64_t seed);
