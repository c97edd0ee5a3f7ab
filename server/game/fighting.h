/* fighting.h: all that is checked, and paid, before a player uses a skill. */
#pragma once

#include "game/world.h"

/* Finds a living monster that the player can see. */
Result fighting_find_enemy(const World *world, const Player *player, EntityId id, Npc **enemy);
/* Finds whom the skill would be aimed at, given the entity that the player named. */
Result fighting_find_aim(const World *world, Player *player, const SkillDef *def, EntityId id,
                         Entity **aim);
Result fighting_use_skill(World *world, Player *player, const SkillDef *def, Entity *aim);
/* Call when the player's weapon has changed. */
void fighting_change_weapon(World *world, Player *player);
/* Whom the player keeps hitting when in reach; NULL for nobody. */
void fighting_set_target(World *world, Player *player, const Npc *enemy);

/* When the skill is ready is noted from the first time that it is asked for. The pointer holds
 * until the next call. */
Cooldown *fighting_cooldown(Player *player, const SkillDef *skill);
