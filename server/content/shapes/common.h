/* common.h: the fields that several shapes share. Private to content/shapes/. */
#pragma once

#include "content/bounds.h"
#include "content/shapes/shapes.h"

// clang-format off
#define NAME_FIELD(Type)                                                                           \
    {"name", FIELD_TEXT, "What players see it called.", .required = true, .least = 1,              \
     .most = DISPLAY_NAME_MAX, .translated = true, KEPT(Type, name)}
#define TOOLTIP_FIELDS                                                                             \
    {"description", FIELD_TEXT, "A line for its tooltip.", .most = DESCRIPTION_MAX,                \
     .fallback_text = "", .translated = true},                                                     \
    {"icon", FIELD_IMAGE, .help = "A small picture of it."}
#define SCRIPT_FIELD(Type)                                                                         \
    {"script", FIELD_SCRIPT, "A Lua script, for what data cannot say.", KEPT(Type, script)}
#define LOOT_ROWS(Type)                                                                            \
    .most = LOOT_MAX, RECORDS(Loot, LOOT_SHAPE), KEPT_LIST(Type, loot, loot_count)

#define A_DELAY .least = DELAY_MIN_MS, .most = DELAY_MAX_MS
#define RECORDS(Type, record_shape)                                                                \
    .element = &(const Field){.type = FIELD_RECORD, .shape = &(record_shape), .size = sizeof(Type)}
#define REFERENCES(to_kind)                                                                        \
    .element = &(const Field){.type = FIELD_REFERENCE, .kind = (to_kind), .size = sizeof(void *)}
#define ITEM_COUNTS                                                                                \
    .kind = KIND_ITEM,                                                                             \
    .element = &(const Field){"count", FIELD_NUMBER, "How many.", .required = true, .least = 1,    \
                              .most = COUNT_MAX, KEPT(Amount, count)}
#define PRICES(of_kind, Type, lowest)                                                              \
    .kind = (of_kind), .most = 200,                                                                \
    .element = &(const Field){"gold", FIELD_NUMBER, "Its price in gold.", .required = true,        \
                              .least = (lowest), .most = PRICE_MAX, KEPT(Type, gold)}
// clang-format on

extern const Shape LOOT_SHAPE, MARKING_SHAPE;

/* Adds an error if the tally `key`, kept as `amounts`, needs more slots than the bag has. */
void check_fits_in_bag(const Site *site, const char *key, const Amount *amounts, size_t count);
/* Adds an error unless the record's "skill", which is repeated on a target, is for an enemy and
 * lands at once. */
void check_is_attack(const Site *site, const SkillDef *skill);
/* Adds an error for each of the record's "skills" that only a monster can use. */
void check_are_for_players(const Site *site, const SkillDef **skills, size_t count);
/* Adds an error unless the image `key` divides into the record's "frames". */
void check_strip(const Reading *reading, const char *key);
/* Adds an error if the record's `key` names scenery. `station` may be NULL. */
void check_is_usable(const Site *site, const char *key, const SpotDef *station);
