/* creatures.h: monsters and NPCs, as a snapshot holds them. */
#pragma once

#include "content/defs/items.h"

enum { MONSTER_SKILLS_MAX = 8 };

typedef struct NpcDef NpcDef;

typedef struct {
    const NpcDef *monster;
    int32_t count;
} Summons;

/* How a monster fights for a while. Only a boss has more than one. */
typedef struct {
    int32_t below_percent, pace_percent;
    const char *line;        /* said as it begins; or NULL */
    const SkillDef **skills; /* beside its usual one */
    const Summons *summons;
    size_t skill_count, summons_count;
} Phase;

/* A row of monsters.json, which is hostile, or of npcs.json, which is not and has health 1. */
struct NpcDef {
    uint32_t id;
    const char *key, *name;
    int32_t step_ms, wander, wander_ms;
    const char **lines;
    size_t line_count;
    const ShopDef *shop;
    const ScriptDef *script; /* or NULL */
    bool is_banker;
    const Lesson *lessons;
    size_t lesson_count;
    bool is_in_story; /* A quest, a dialogue or an achievement names it. */

    bool hostile;
    int32_t level, health, experience;
    Range damage;
    const SkillDef *skill;
    int32_t notice, leash, keep_distance, flee_below_percent, respawn_ms;
    int32_t armour;
    Range gold;
    const Loot *loot;
    size_t loot_count;

    Phase opening;
    const NpcDef **allies; /* beside its own kind */
    size_t ally_count;
    int32_t calls; /* how far its call for help carries */

    bool is_boss;
    const Phase *phases; /* those after its opening */
    size_t phase_count;
    const char *last_words; /* or NULL */
    int32_t health_per_foe_percent;
};

static inline bool npc_has_services(const NpcDef *def)
{
    return def->shop || def->is_banker || def->lesson_count;
}
