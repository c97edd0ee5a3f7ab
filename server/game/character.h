/* character.h: a player's saved form. Whatever it names that the packs no longer define is kept. */
#pragma once

#include "game/world.h"
#include "protocol/save.pb-c.h"

/* SavedCharacter.wounds of the dead, who stay so even if they return with more health. */
enum { WOUNDS_MORTAL = INT32_MAX };

/* Whether all that it holds can be loaded. One that cannot was not written by us. */
bool character_is_sound(const Pb__SavedCharacter *saved);
/* Fills in a blank player, as a new character if `saved` is NULL, and returns where it stands. */
Tile character_load(World *world, Player *player, const Pb__SavedCharacter *saved);
/* The result lives in `arena`, and borrows from the player. */
Pb__SavedCharacter *character_save(const World *world, const Player *player, Arena *arena);
/* Likewise, but only its place and condition: all that can change without an EVENT_VALUE. */
Pb__SavedCharacter *character_save_condition(const World *world, const Player *player,
                                             Arena *arena);
void character_free(Player *player);
