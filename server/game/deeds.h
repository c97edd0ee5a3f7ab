/* deeds.h: counts what a player does towards the goals of their quests and achievements.
 * Nothing counts while the world is paused. */
#pragma once

#include "game/world.h"

/* `subject` is the definition of the NPC, fixture, monster or item. True if any goal counted it.
 * A quest's conversations are not met this way, but by quests_meet. */
bool deeds_note(World *world, Player *player, Deed deed, const void *subject, int32_t count);
/* Whether a goal that is still open asks for this very item to be used. */
bool deeds_await_use(const World *world, const Player *player, const ItemDef *item);

/* Counts where the player stands, what they wear and whether they have a party. */
void deeds_observe(World *world, Player *player);
/* The player has just stepped off that tile. */
void deeds_note_step(World *world, Player *player, Tile from);
