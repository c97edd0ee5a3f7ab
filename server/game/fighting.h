/* fighting.h: a player's weapons and skills, and all that is checked before a blow. */
#pragma once

#include "game/world.h"

/* Finds a living monster that the player can see. */
Result fighting_find_enemy(const World *world, const Player *player, EntityId id, Npc **enemy);
Result fighting_use_skill(World *world, Player *player, const SkillDef *def, Npc *enemy);
Result fighting_equip(World *world, Player *player, const ItemDef *weapon);
/* Whom the player keeps hitting when in reach; NULL for nobody. */
void fighting_set_target(World *world, Player *player, const Npc *enemy);
