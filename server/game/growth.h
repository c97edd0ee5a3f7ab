/* growth.h: what a character gets better at: levels, skills, professions and recipes. */
#pragma once

#include "game/world.h"

void growth_gain_experience(World *world, Player *player, int32_t amount);
/* Gives the player that level and its skills, and restores the health and energy of the living. */
void growth_set_level(const World *world, Player *player, int32_t level);
/* Likewise, and shows it, if the level is a new one. */
void growth_confirm_level(World *world, Player *player, int32_t level);
/* Adds to `skills` those known at that level that it lacks. */
void growth_list_skills(const Content *content, int32_t level, Skills *skills);
void growth_add_skill(Skills *skills, const SkillDef *skill);
bool growth_knows_skill(const Player *player, const SkillDef *skill);

/* Gains the experience of one round. */
void growth_practise(World *world, Player *player, const Labour *labour);
int32_t growth_profession_level(const Player *player, const ProfessionDef *profession);

bool growth_knows_recipe(const Player *player, const RecipeDef *recipe);
void growth_learn_recipe(World *world, Player *player, const RecipeDef *recipe);
