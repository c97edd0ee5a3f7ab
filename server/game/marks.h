/* marks.h: attacks that mark their tiles, and land on exactly those after a warning.
 * Each function is for a monster that has a bout. */
#pragma once

#include "game/world.h"

/* `target` is within the skill's range. The monster must stay where it is until `lands_ms`. */
void marks_lay(World *world, Npc *npc, const SkillDef *skill, const Entity *target);
/* Strikes every player who is on them, and makes any charge. */
void marks_land(World *world, Npc *npc);
/* Takes away any that it has, without a blow. */
void marks_lift(World *world, Npc *npc);

bool marks_cover(const Marks *marks, Tile tile);
/* NULL if it has none. */
Pb__Marks *marks_describe(const World *world, const Npc *npc, Arena *arena);
