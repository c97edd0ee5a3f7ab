/* snapshot.h: all that a Content owns. Private to content/. */
#pragma once

#include <stdatomic.h>

#include "base/arena.h"
#include "content/asset_set.h"
#include "content/provenance.h"
#include "content/tiled/tiled.h"

/* In the order of reading: a kind's checks may look into the kinds before it. */
typedef enum {
    KIND_EFFECT,
    KIND_SKILL,
    KIND_ITEM,
    KIND_PROFESSION,
    KIND_RESOURCE,
    KIND_STATION,
    KIND_RECIPE,
    KIND_SHOP,
    KIND_MONSTER,
    KIND_NPC,
    KIND_PART,
    KIND_THEME,
    KIND_ZONE,
    KIND_QUEST,
    KIND_DIALOGUE,
    KIND_ACHIEVEMENT,
    KIND_COUNT
} KindId;

typedef struct {
    TiledMap *map;
    Grid *grid;
} Terrain;

typedef struct {
    Content content; /* first, so that each pointer gives the other */
    atomic_size_t references;
    Arena arena;             /* the definitions and their text */
    json_t *ids[KIND_COUNT]; /* by full key */
    json_t *fact_ids;        /* likewise */
    ARRAY(const char *) fact_keys;
    ARRAY(const ScriptDef *) scripts;
    json_t *script_ids; /* by path */
    const LookPart *look_parts;
    size_t look_part_count;
    ARRAY(Terrain) terrains;
    AssetSet *assets;
    Provenance provenance;
} Snapshot;

/* Empty, with one reference, which content_release drops. */
Snapshot *snapshot_create(void);
