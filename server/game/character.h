/* character.h: a player's saved form, and the levels that follow from its experience. */
#pragma once

#include "game/world.h"
#include "protocol/save.pb-c.h"

/* Fills in a blank player, as a new character if `saved` is NULL, and returns where it stands. */
Tile character_load(const World *world, Player *player, const Pb__SavedCharacter *saved);
/* The result lives in `arena`, and borrows from the player. */
Pb__SavedCharacter *character_save(const World *world, const Player *player, Arena *arena);
void character_free(Player *player);

/* What the player may be told once that save is on disk. */
Pb__Holdings *character_holdings(const World *world, const Player *player, Arena *arena);
/* Call when they are. A new level is reached only then. */
void character_confirm(World *world, Player *player, const Pb__Holdings *holdings);

void character_gain_experience(World *world, Player *player, int32_t amount);
const LevelDef *character_level(const World *world, const Player *player);
/* NULL if the player does not know it. */
KnownSkill *character_skill(const Player *player, const SkillDef *skill);
bool character_owns(const Player *player, const ItemDef *item);
