/* combat.h: one blow, whoever deals it and however far it flies. */
#pragma once

#include "game/world.h"

/* Whether `skill`, used from one tile, can land on the other. */
Result combat_reach(const World *world, const SkillDef *skill, Tile from, Tile to);

/* Deals a blow that the caller has checked. `damage` is the user's, before the skill's power.
 * Returns the health that it took. The caller sees to what the blow provokes. */
int32_t combat_strike(World *world, Entity *user, const SkillDef *skill, Range damage,
                      Entity *target);
