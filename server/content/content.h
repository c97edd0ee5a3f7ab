/* content.h: a checked snapshot of the packs. docs/definitions.md describes the fields.
 * Every reference in a snapshot is resolved and every number is in range, so the rules need no
 * checks of their own. A definition's `id` is its index, and holds only within this snapshot.
 * Threads: a snapshot never changes, so any thread that holds a reference may read it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "grid/grid.h"

enum {
    LOOK_PARTS_MAX = 12,
    BAG_SLOTS = 30,
    BAR_SLOTS = 10,
    STACK_MAX = 1000000, /* in a slot of the bank, and so the most that is ever moved at once */
    GOLD_MAX = 1000000000,
    INPUTS_MAX = 8,
    LOOT_MAX = 16,
    MONSTER_SKILLS_MAX = 8,
    CHARGE_STEPS_MAX = 8,
};

typedef struct ItemDef ItemDef;
typedef struct NpcDef NpcDef;
typedef struct RecipeDef RecipeDef;
/* story.h has these. */
typedef struct QuestDef QuestDef;
typedef struct DialogueDef DialogueDef;
typedef struct AchievementDef AchievementDef;
typedef uint32_t FactId; /* from 1 */

typedef struct {
    int32_t least, most;
} Range;

/* What a worn item or an effect adds. An effect's has no health or energy. */
typedef struct {
    int32_t health, energy, damage, armour;
} Stats;

typedef struct {
    uint32_t id;
    const char *key, *name;
    int32_t duration_ms;
    int32_t every_ms, damage, heal, energy; /* a pulse, and what each does */
    int32_t speed_percent;
    bool stuns;
    Stats stats;
} EffectDef;

typedef enum { TARGET_ENEMY, TARGET_AROUND, TARGET_ALLY, TARGET_SELF } SkillTarget;

typedef enum { MARK_CIRCLE, MARK_RING, MARK_LINE, MARK_CONE, MARK_PATCHES, MARK_ROOM } MarkShape;
typedef enum { AIM_TARGET, AIM_USER, AIM_FOES } MarkAim;

/* The tiles that a monster's attack marks. One that lands at once has a `warning_ms` of 0. */
typedef struct {
    MarkShape shape;
    MarkAim aim;
    int32_t size, width, count, warning_ms;
    bool charges;
} Marking;

typedef struct {
    uint32_t id;
    const char *key, *name;
    const char *family; /* NULL if any weapon will do */
    SkillTarget target;
    int32_t range, radius, cost, cooldown_ms, power_percent, knockback;
    bool needs_sight;
    Range heal;
    const EffectDef *effect;
    int32_t effect_percent; /* its chance */
    Marking marking;
} SkillDef;

typedef enum {
    WEAR_NOWHERE,
    WEAR_WEAPON,
    WEAR_SHIELD,
    WEAR_HEAD,
    WEAR_BODY,
    WEAR_FEET,
    WEAR_TRINKET,
} WearSlot;

/* What using an item up does. An item that cannot be used has a `cooldown_ms` of 0. */
typedef struct {
    int32_t health, energy, cooldown_ms;
    const EffectDef *effect;
    const EffectDef **cures;
    size_t cure_count;
    const RecipeDef *teaches;
} Use;

struct ItemDef {
    uint32_t id;
    const char *key, *name;
    int32_t stack, value, level;
    bool is_bound; /* It cannot be dropped, sold or traded. */
    WearSlot slot;
    Stats stats;
    const char *tool; /* the kind of tool that it is, or NULL */
    int32_t tool_speed_percent;
    Use use;

    /* Exactly the items for WEAR_WEAPON have these. */
    const char *family;
    Range damage;
    const SkillDef *skill;
};

/* In any list of these three, no item or recipe comes twice. */
typedef struct {
    const ItemDef *item;
    int32_t count;
} Amount;

typedef struct {
    const ItemDef *item;
    int32_t gold;
} Price;

typedef struct {
    const RecipeDef *recipe;
    int32_t gold;
} Lesson;

/* A row of a loot table. Each is rolled by itself. */
typedef struct {
    const ItemDef *item;
    Range count;
    int32_t chance_percent;
} Loot;

typedef struct {
    uint32_t id;
    const char *key, *name;
    const int32_t *levels; /* the total experience that reaches each, from 0 for level 1 */
    size_t level_count;
} ProfessionDef;

/* What gathering and crafting both ask and give. */
typedef struct {
    const ProfessionDef *profession;
    int32_t level, experience, time_ms;
    const char *tool; /* or NULL */
} Labour;

/* A row of resources.json, which has loot, or of stations.json, which has only a name. */
typedef struct {
    uint32_t id;
    const char *key, *name;
    Labour labour;
    const Loot *loot;
    size_t loot_count;
    Range uses;
    int32_t regrow_ms;
    bool is_fixture; /* a station that no recipe names */
} SpotDef;

struct RecipeDef {
    uint32_t id;
    const char *key;
    Amount output;
    const Amount *inputs;
    size_t input_count;
    const SpotDef *station; /* or NULL */
    Labour labour;
    bool must_be_learned;
};

typedef struct {
    uint32_t id;
    const char *key, *name;
    const Price *sells, *buys; /* For what is not in `buys`, it pays the item's value. */
    size_t sell_count, buy_count;
} ShopDef;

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

/* The open tiles that a patrol walks to in turn, and then again from the first. */
typedef struct {
    const Tile *stops;
    size_t stop_count;
} Beat;

static inline bool npc_has_services(const NpcDef *def)
{
    return def->shop || def->is_banker || def->lesson_count;
}

/* One NPC, at the open tile that is its home. */
typedef struct {
    const NpcDef *def;
    Tile home;
    Direction facing;
    const Beat *beat; /* NULL unless it patrols */
} Placement;

/* One resource or station. Its tile may be a wall, but it or one beside it is open. */
typedef struct {
    const SpotDef *def;
    Tile tile;
} SpotPlacement;

typedef struct ZoneDef ZoneDef;

typedef struct {
    Tile first, last; /* the top left and bottom right tiles that it covers */
    const ZoneDef *zone;
    Tile arrival;
} Portal;

/* Where those who log out in an instance come back. */
typedef struct {
    const ZoneDef *zone; /* never instanced itself */
    const char *spawn;   /* or NULL, for its default */
    Tile tile;
} Entrance;

/* What a quest can have players reach. Several with one name are one place. */
typedef struct {
    const char *name;
    Tile first, last;
} NamedArea;

/* The tunes that clients can play. Ends with NULL. */
extern const char *const MUSIC_NAMES[];

struct ZoneDef {
    uint32_t id;
    const char *key, *name, *map_url;
    const Grid *grid;
    Tile spawn; /* the default one */
    bool safe;
    Entrance entrance; /* Exactly the instanced zones have one. They are never safe. */
    int32_t music;     /* an index into MUSIC_NAMES */
    const Placement *placements;
    size_t placement_count;
    const SpotPlacement *spots;
    size_t spot_count;
    const Portal *portals;
    size_t portal_count;
    const NamedArea *areas;
    size_t area_count;
};

static inline bool zone_is_instanced(const ZoneDef *zone)
{
    return zone->entrance.zone != NULL;
}

typedef struct {
    int32_t experience, health, energy, damage;
    const SkillDef **skills; /* learned on reaching it */
    size_t skill_count;
} LevelDef;

typedef struct {
    uint32_t options[LOOK_PARTS_MAX]; /* an index for each part */
    size_t count;
} Look;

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
    size_t effect_count, profession_count, recipe_count, spot_count, shop_count;
    const QuestDef *quests;
    const DialogueDef *dialogues;
    const AchievementDef *achievements;
    const char *const *fact_keys; /* by FactId */
    size_t quest_count, dialogue_count, achievement_count, fact_count;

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

/* The zone that a character saved as its safe one, or the start if that can no longer be. */
const ZoneDef *content_safe_zone(const Content *content, const char *key);

/* The level that this much experience is worth. */
int32_t content_level(const Content *content, int64_t experience);

/* Reads a look's JSON. A part that it leaves out gets its first option. So does one whose option is
 * unknown, as when a pack has changed; that, or an unknown part, makes the result false. */
bool content_look(const Content *content, const char *json, Look *look);
/* The reverse. The caller frees it. */
char *content_look_json(const Content *content, const Look *look);
