/* items.h: items, and the lists that give or sell them, as a snapshot holds them. */
#pragma once

#include "content/defs/scripts.h"
#include "content/defs/skills.h"

enum {
    BAG_SLOTS = 30,
    STACK_MAX = 1000000, /* in a slot of the bank, and so the most that is ever moved at once */
    GOLD_MAX = 1000000000,
    LOOT_MAX = 16,
};

typedef struct ItemDef ItemDef;
typedef struct RecipeDef RecipeDef;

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
    const ScriptDef *script; /* or NULL */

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
    const Price *sells, *buys; /* For what is not in `buys`, it pays the item's value. */
    size_t sell_count, buy_count;
} ShopDef;
