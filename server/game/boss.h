/* boss.h: what only a boss does: its lines, its phases, its helpers, and growing with its foes. */
#pragma once

#include "game/world.h"

/* Says it to all who are in view. `line` may be NULL. */
void boss_say(World *world, const Npc *boss, const char *line);
/* Call it after each wound that the boss survives in a fight. */
void boss_suffer(World *world, Npc *boss);
/* Adds a helper to the boss's bout, idle on that open tile. */
Npc *boss_summon(World *world, Npc *boss, const NpcDef *def, Tile tile);
/* Call it before its bout ends. Any other monster has no helpers. */
void boss_dismiss_helpers(World *world, const Npc *boss);
/* Gives it that full health, and keeps the share of it that it has. */
void boss_scale(World *world, Npc *boss, int32_t full_health);
