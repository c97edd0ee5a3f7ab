/* content.h: a checked snapshot of the packs, and how to look things up in it. Its definitions are
 * in defs/ and story.h, and docs/definitions.md describes their fields.
 * Every reference in a snapshot is resolved and every number is in range, so the rules need no
 * checks of their own. A definition's `id` is its index, and holds only within this snapshot.
 * Threads: a snapshot never changes, so any thread that holds a reference may read it. */
#pragma once

#include "content/defs/zones.h"

enum { LOOK_PARTS_MAX = 12, BAR_SLOTS = 10 };

/* story.h has these. */
typedef struct QuestDef QuestDef;
typedef struct DialogueDef DialogueDef;
typedef struct AchievementDef AchievementDef;
typedef uint32_t FactId; /* from 1 */

typedef struct {
    int32_t experience, health, energy, damage;
    const SkillDef **skills; /* learned on reaching it */
    size_t skill_count;
} LevelDef;

typedef struct {
    const char *key;
} LookOption;

typedef struct {
    const char *key;
    const LookOption *options;
    size_t option_count;
} LookPart;

typedef struct {
    uint32_t options[LOOK_PARTS_MAX]; /* an index for each part */
    size_t count;
} Look;

/* Only clients need its colours. */
typedef struct {
    uint32_t id;
    const char *key, *name;
} ThemeDef;

typedef struct {
    uint32_t edition; /* counts a library's snapshots, from 1 */
    const char *title, *catalogue_url;
    const ZoneDef *zones;
    const ItemDef *items;
    const SkillDef *skills;
    const NpcDef *npcs;
    const LevelDef *levels; /* from level 1, whose experience is 0 */
    size_t zone_count, item_count, skill_count, npc_count, level_count;
    const EffectDef *effects;
    const ProfessionDef *professions;
    const RecipeDef *recipes;
    const SpotDef *spots;
    const ShopDef *shops;
    const PartDef *parts;
    size_t effect_count, profession_count, recipe_count, spot_count, shop_count, part_count;
    const QuestDef *quests;
    const DialogueDef *dialogues;
    const AchievementDef *achievements;
    const char *const *fact_keys; /* by FactId */
    size_t quest_count, dialogue_count, achievement_count, fact_count;
    const ThemeDef *themes;
    size_t theme_count;
    size_t script_count;

    const ZoneDef *start_zone;
    const Amount *start_items; /* They fit in the bag. */
    const SkillDef **start_skills;
    size_t start_item_count, start_skill_count;
    int32_t start_gold;
} Content;

const Content *content_retain(const Content *content);
void content_release(const Content *content);

/* By full key; NULL if there is none. */
const ZoneDef *content_zone(const Content *content, const char *key);
const ItemDef *content_item(const Content *content, const char *key);
const SkillDef *content_skill(const Content *content, const char *key);
const NpcDef *content_monster(const Content *content, const char *key);
const EffectDef *content_effect(const Content *content, const char *key);
const ProfessionDef *content_profession(const Content *content, const char *key);
const RecipeDef *content_recipe(const Content *content, const char *key);
const NpcDef *content_npc(const Content *content, const char *key);
const SpotDef *content_station(const Content *content, const char *key);
const QuestDef *content_quest(const Content *content, const char *key);
/* By its path in the stack. */
const ScriptDef *content_script(const Content *content, const char *path);

/* The zone that a character saved as its safe one, or the start if that can no longer be. */
const ZoneDef *content_safe_zone(const Content *content, const char *key);

/* The level that this much experience is worth. */
int32_t content_level(const Content *content, int64_t experience);

/* Reads a look's JSON. A part that it leaves out gets its first option. So does one whose option is
 * unknown, as when a pack has changed; that, or an unknown part, makes the result false. */
bool content_look(const Content *content, const char *json, Look *look);
/* The reverse. The caller frees it. */
char *content_look_json(const Content *content, const Look *look);
/* NULL past the last. */
const LookPart *content_look_part(const Content *content, size_t index);
