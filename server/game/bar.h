/* bar.h: a player's skill bar. A shortcut grants nothing, so it may name any skill or item. */
#pragma once

#include "game/world.h"

Result bar_set(World *world, Player *player, const Pb__Bar *message);
/* Puts it in the first free slot, unless it is there already or there is none. */
void bar_add(Player *player, Shortcut shortcut);
/* For a skill just learned. One that can be used now displaces another weapon's from a full bar.
 * Any other takes only a gap, and only if its family is on the bar already. */
void bar_offer(Player *player, const SkillDef *skill);
/* If the bar has no skill for the weapon just taken up, besides its own, it gets those known. They
 * displace other weapons' skills, but not those of `former`, so swapping back loses nothing. */
void bar_follow_weapon(Player *player, const ItemDef *former);
