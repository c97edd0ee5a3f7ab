/* ground.h: what lies about: monsters' loot, and what players drop. None of it is saved. */
#pragma once

#include "game/world.h"

enum { DROP_LASTS_MS = 180000 };

/* Rolls one row of a loot table. The count is 0 if the luck is bad. */
Amount ground_roll(World *world, const Loot *row);
/* Lays it beside the monster, for a while for `earner` alone, unless that is NULL. */
void ground_add_loot(World *world, const Npc *monster, const Player *earner, Amount amount);
Result ground_drop(World *world, Player *player, const Pb__Goods *message);

/* For how long the drop is someone else's. */
int64_t ground_barred_ms(const World *world, const Drop *drop, const Player *player);
/* Takes as much as fits, of it and of the player's own loot beside it. */
Result ground_pick_up(World *world, Player *player, Drop *drop);
/* Its time is up, unless the world is paused. Returns NEVER. */
int64_t ground_act(World *world, Drop *drop);
/* Gives every drop back the time of a pause, in which nobody could take it. */
void ground_postpone(World *world, int64_t delay_ms);
/* Lays down a drop like one of another world's, with the same owner and time left. */
void ground_copy(World *world, const Drop *original, Amount amount, const char *about);
