/* object_reader.h: what reading any class of map object needs. Private to content/. */
#pragma once

#include "base/table.h"
#include "content/area.h"
#include "content/fields.h"

typedef struct {
    const TiledObject *object;
    Tile tile;
} Spawn;

/* A zone while it loads. */
typedef struct ZoneDraft {
    ZoneDef *zone;
    Site site;           /* its map's file */
    Site entrance;       /* in zones.json */
    const TiledMap *map; /* NULL if that is at fault */
    Spawn *spawns;
    size_t spawn_count;
    const TiledObject *start_object; /* in a lone map, the one that gave the start, if any */
    size_t tiles_searched;
    Faults doubts; /* become warnings */
} ZoneDraft;

/* One object, and what the map's objects have given so far. */
typedef struct {
    ZoneDraft *draft;
    const TiledObject *object;
    Site site;
    const struct ObjectClass *class;
    ARRAY(Portal) portals;
    ARRAY(Placement) placements;
    ARRAY(SpotPlacement) spots;
    ARRAY(const Beat *) beats;        /* NULL for a route that is at fault */
    json_t *beat_numbers;             /* by the route's folded name */
    TerminalDef *terminals;           /* with room for every object that may be one */
    ARRAY(const TiledObject *) wired; /* the object of each */
    Table part_tiles;                 /* those that a plate, a gate or a spawner covers */
    size_t seen_tiles;                /* of the parts that players see */
    Table taken;                      /* the tiles that are homes */
    Table spawn_regions;              /* the regions that players can be in */
    size_t areas_read;
} ObjectReader;

/* A map's doubts are grouped, since it may have hundreds. */
#define object_doubt(reader, ...)                                                                  \
    faults_add((reader)->object->added_at ? (reader)->site.loader->faults                          \
                                          : &(reader)->draft->doubts,                              \
               FAULT_WARNING, (reader)->site.file, (reader)->site.place, __VA_ARGS__)

void object_turn_to(ObjectReader *reader, const TiledObject *object);
/* NULL if it is absent or blank, as Tiled leaves a property that was never filled in. */
const char *object_property(const ObjectReader *reader, const char *name);
/* The property's index among `choices`, the first of which is the default. */
int object_choice(const ObjectReader *reader, const char *name, const char *const *choices,
                  const char *in_words);
bool object_flag(const ObjectReader *reader, const char *name);
/* The whole number that `field` describes; `fallback` if it is absent, and 0 if it is at fault. */
int32_t object_number(const ObjectReader *reader, const Field *field, int32_t fallback);
/* The one that its property `script` names; or else `usual`, which may be NULL. */
const ScriptDef *object_script(const ObjectReader *reader, const ScriptDef *usual);

bool object_next_open_tile(const ObjectReader *reader, AreaWalk *walk, Tile *tile);
/* Finds one near the object's middle, or adds an error. */
bool object_find_open_tile(const ObjectReader *reader, Tile *tile);
