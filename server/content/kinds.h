/* kinds.h: the kinds of definition. Private to content/.
 * A new kind is a KindId, a Shape in shapes/ and a row of KINDS. */
#pragma once

#include "content/fields.h"

/* Every definition's struct starts with these. */
typedef struct {
    uint32_t id;
    const char *key;
} DefHead;

typedef struct {
    const char *noun;
    const char *plural; /* and the name of its file, before .json */
    const Shape *shape;
    /* The array that holds it, in Content. Kinds that share one share their ids. */
    size_t size, list_offset, count_offset;
    /* Its array in the catalogue, if any, and each entry's keys, ending with NULL. */
    const char *catalogue_list;
    const char *const *catalogue_keys;
    size_t most; /* in all the packs together, if it has such a limit */
} Kind;

extern const Kind KINDS[KIND_COUNT];

/* By full key; NULL if there is none. */
void *kind_find(const Snapshot *snapshot, KindId kind, const char *key);
