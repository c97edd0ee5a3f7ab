/* content.h: a checked snapshot of the packs. docs/packs.md describes the fields.
 * Every reference in a snapshot is resolved and every number is in range, so the rules need no
 * checks of their own. A definition's `id` is its index, and holds only within this snapshot.
 * Threads: a snapshot never changes, so any thread that holds a reference may read it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "grid/grid.h"

enum { LOOK_PARTS_MAX = 12 };

typedef struct {
    int32_t least, most;
} Range;

typedef struct {
    uint32_t id;
    const char *key, *name;
    const char *family; /* NULL if any weapon will do */
    int32_t range, cost, cooldown_ms, power_percent, knockback;
    bool needs_sight;
} SkillDef;

typedef struct {
    uint32_t id;
    const char *key, *name, *family;
    Range damage;
    const SkillDef *skill;
} ItemDef;

/* A row of monsters.json, which is hostile, or of npcs.json, which is not and has health 1. */
typedef struct {
    uint32_t id;
    const char *key, *name;
    int32_t step_ms, wander, wander_ms;
    const char **lines;
    size_t line_count;

    bool hostile;
    int32_t level, health, experience;
    Range damage;
    const SkillDef *skill;
    int32_t notice, leash, keep_distance, flee_below_percent, respawn_ms;
} NpcDef;

/* One NPC, at the open tile that is its home. */
typedef struct {
    const NpcDef *def;
    Tile home;
    Direction facing;
} Placement;

typedef struct ZoneDef ZoneDef;

typedef struct {
    Tile first, last; /* the top left and bottom right tiles that it covers */
    const ZoneDef *zone;
    Tile arrival;
} Portal;

struct ZoneDef {
    uint32_t id;
    const char *key, *name, *map_url;
    const Grid *grid;
    Tile spawn; /* the default one */
    bool safe;
    const Placement *placements;
    size_t placement_count;
    const Portal *portals;
    size_t portal_count;
};

typedef struct {
    int32_t experience, health, energy, damage;
} LevelDef;

typedef struct {
    uint32_t options[LOOK_PARTS_MAX]; /* an index for each part */
    size_t count;
} Look;

typedef struct {
    const char *title, *catalogue_url;
    const ZoneDef *zones;
    const ItemDef *items;
    const SkillDef *skills;
    const NpcDef *npcs;
    const LevelDef *levels; /* from level 1, whose experience is 0 */
    size_t zone_count, item_count, skill_count, npc_count, level_count;

    const ZoneDef *start_zone;
    const ItemDef **start_items;
    const SkillDef **start_skills;
    size_t start_item_count, start_skill_count;
} Content;

const Content *content_retain(const Content *content);
void content_release(const Content *content);

/* By full key; NULL if there is none. */
const ZoneDef *content_zone(const Content *content, const char *key);
const ItemDef *content_item(const Content *content, const char *key);
const SkillDef *content_skill(const Content *content, const char *key);

/* Reads a look's JSON. A part that it leaves out gets its first option. So does one whose option is
 * unknown, as when a pack has changed; that, or an unknown part, makes the result false. */
bool content_look(const Content *content, const char *json, Look *look);
