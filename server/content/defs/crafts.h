/* crafts.h: professions, resources, stations and recipes, as a snapshot holds them. */
#pragma once

#include "content/defs/items.h"

enum { INPUTS_MAX = 8 };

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

typedef struct Guise Guise; /* in story.h */

/* A row of resources.json, which has loot, or of stations.json, which may have guises. */
typedef struct {
    uint32_t id;
    const char *key, *name;
    Labour labour;
    const Loot *loot;
    size_t loot_count;
    Range uses;
    int32_t regrow_ms;
    bool is_fixture; /* a station that no recipe names */
    bool is_scenery; /* a fixture that only its map names */
    const Guise *guises;
    size_t guise_count;
    const ScriptDef *script; /* or NULL */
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
