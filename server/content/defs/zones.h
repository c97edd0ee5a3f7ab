/* zones.h: zones, and what their maps place in them, as a snapshot holds them. */
#pragma once

#include "content/defs/crafts.h"
#include "content/defs/parts.h"

/* The open tiles that a patrol walks to in turn, and then again from the first. */
typedef struct {
    const Tile *stops;
    size_t stop_count;
} Beat;

/* One NPC, at the open tile that is its home. */
typedef struct {
    const NpcDef *def;
    Tile home;
    Direction facing;
    const Beat *beat;            /* NULL unless it patrols */
    const TerminalDef *terminal; /* or NULL */
    const ScriptDef *script;     /* If NULL, it has its kind's, if any. */
} Placement;

/* One resource or station. Unless it is scenery, its tile or one beside it is open. */
typedef struct {
    const SpotDef *def;
    Tile tile;
    const TerminalDef *terminal; /* or NULL */
    const ScriptDef *script;     /* If NULL, it has its kind's, if any. */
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
    const ScriptDef *script;     /* or NULL */
    const TerminalDef *terminal; /* likewise */
} NamedArea;

/* The tunes that clients can play. Ends with NULL. */
extern const char *const MUSIC_NAMES[];

struct ZoneDef {
    uint32_t id;
    const char *key, *name, *map_url;
    const Grid *grid;
    Tile spawn; /* the default one */
    bool safe;
    Entrance entrance;       /* Exactly the instanced zones have one. They are never safe. */
    int32_t music;           /* an index into MUSIC_NAMES */
    const ScriptDef *script; /* or NULL */
    const Placement *placements;
    size_t placement_count;
    const SpotPlacement *spots;
    size_t spot_count;
    const Portal *portals;
    size_t portal_count;
    const NamedArea *areas;
    size_t area_count;
    Wiring wiring;
};

static inline bool zone_is_instanced(const ZoneDef *zone)
{
    return zone->entrance.zone != NULL;
}
