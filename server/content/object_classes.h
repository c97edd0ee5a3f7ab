/* object_classes.h: the classes of map object, which the loader and the schema both follow.
 * Private to content/. */
#pragma once

#include "content/bounds.h"
#include "content/object_reader.h"

enum { PLACEMENTS_MAX = 50000 };

typedef struct ObjectClass {
    const char *name, *help;
    void (*read)(ObjectReader *reader);
    const Field *fields; /* its name, then its properties; ends with a zeroed one */
} ObjectClass;

/* Ends with a zeroed one. */
extern const ObjectClass OBJECT_CLASSES[];

/* The properties whose limits and choices their readers need. */
extern const Field CREATURE_COUNT, SPAWNER_COUNT, OBJECT_DELAY;
extern const char *const FACINGS[];

/* For a Field's part_kinds. */
#define PARTS(KIND) (1U << TERMINAL_##KIND)

static inline bool field_suits_part(const Field *field, const PartDef *part)
{
    return !field->part_kinds || field->part_kinds >> part->kind & 1;
}

/* A part's definition has it, and an object may say otherwise. */
// clang-format off
#define PART_DELAY                                                                                 \
    "delay_ms", FIELD_NUMBER,                                                                      \
    "How long a delay waits, a trap or a spawner rests, or a lever takes to spring back.",         \
    .least = DELAY_MIN_MS, .most = DELAY_MAX_MS, .no_default = true,                               \
    .part_kinds = PARTS(DELAY) | PARTS(TRAP) | PARTS(SPAWNER) | PARTS(LEVER)
// clang-format on
