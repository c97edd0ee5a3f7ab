/* combat.h: every loss and gain of health, whoever causes it, and what follows from it. */
#pragma once

#include "game/world.h"

/* Whether `skill`, used from one tile, can land on the other. */
Result combat_reach(const World *world, const SkillDef *skill, Tile from, Tile to);

/* Uses a skill that the caller has checked, on `target` and all within its radius. `damage` is the
 * user's own, before its stats and the skill's power. */
void combat_use(World *world, Entity *user, const SkillDef *skill, Range damage, Entity *target);
/* One blow of a harmful skill, with its knockback and its effect. */
void combat_strike(World *world, Entity *user, const SkillDef *skill, Range damage, Entity *victim);
/* One pulse of an effect's damage. `source` may be NULL. */
void combat_afflict(World *world, Entity *victim, const EffectDef *effect, Entity *source);
/* Each gives up to that much, and shows it if that is any. */
void combat_heal(World *world, Entity *entity, int32_t amount);
void combat_energise(World *world, Player *player, int32_t amount);

static inline bool skill_is_helpful(const SkillDef *skill)
{
    return skill->target == TARGET_ALLY || skill->target == TARGET_SELF;
}
