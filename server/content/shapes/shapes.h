/* shapes.h: the fields of everything that a pack's JSON files hold. Private to content/.
 * The loader and the schemas both follow these tables. */
#pragma once

#include "content/fields.h"

extern const Shape EFFECT_SHAPE, SKILL_SHAPE, ITEM_SHAPE, SHOP_SHAPE, PROFESSION_SHAPE,
    RESOURCE_SHAPE, STATION_SHAPE, RECIPE_SHAPE, MONSTER_SHAPE, NPC_SHAPE, ZONE_SHAPE, QUEST_SHAPE,
    DIALOGUE_SHAPE, ACHIEVEMENT_SHAPE, PART_SHAPE;
/* pack.json, read into a Content, and looks.json, read into a Snapshot. */
extern const Shape MANIFEST_SHAPE, LOOKS_SHAPE;
/* A theme, and the heading of a language's file. */
extern const Shape THEME_SHAPE, LANGUAGE_SHAPE;
/* The one shape that holds others of its kind. */
extern const Shape CONDITION_SHAPE;

/* For each deed's name, the keys that a goal of it usually has. */
json_t *keys_by_deed(void);

/* As packs write them, from WEAR_WEAPON. It ends with NULL. */
extern const char *const SLOT_NAMES[];
