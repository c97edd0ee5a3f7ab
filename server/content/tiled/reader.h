/* reader.h: what the parts of the map reader share: the place being read, and the limits. */
#pragma once

#include "base/table.h"
#include "content/tiled/map.h"

/* docs/limits.md lists these. */
enum {
    MAP_FILE_MAX_MIB = 512,
    PART_FILE_MAX_MIB = 16, /* a tileset or template */
    TILE_SIDE_MAX = 4096,
    PIXELS_MAX = 1 << 30, /* any other length or position */
    DEPTH_MAX = 64,
    NAMES_MAX = 4096,     /* different ones, in an XML file */
    ATTRIBUTES_MAX = 256, /* of an XML element, with the namespaces in force */
};

/* What a map and the files that it names can use up between them. */
typedef enum {
    BUDGET_VALUES,
    BUDGET_TEXT_BYTES,
    BUDGET_CELLS,
    BUDGET_PACKED_BYTES,
    BUDGET_LAYERS,
    BUDGET_OBJECTS,
    BUDGET_TILESETS,
    BUDGET_TEMPLATES,
    BUDGET_STAMPS,
    BUDGET_FRAMES,
    BUDGET_SHEETS,
    BUDGET_COUNT,
} Budget;

/* The tilesets of a map or template, by which its global tile ids are read. */
typedef struct {
    ARRAY(struct TilesetUse) uses;
    Table stamps; /* by global id */
} TileIds;

typedef struct {
    const Files *files;
    Faults *faults;
    Map *map;

    const char *file, *place; /* what a fault names */
    bool place_failed;        /* One fault a place is enough. */
    bool failed, is_overspent;
    size_t spent[BUDGET_COUNT];
    size_t tiles_inspected; /* for mask.c */

    int32_t tile_width, tile_height;
    bool infinite;
    Tile origin; /* the file's coordinates for the top left tile */
    TileIds ids;
    ARRAY(struct Tileset *) tilesets;
    ARRAY(struct Template *) templates;
    ARRAY(struct Stamp *) stamps; /* by number, less one */
    ARRAY(uint16_t) numbers;      /* for tile_layer.c */
    Arena arena;                  /* lasts until the reading ends */
} Reader;

void reader_enter(Reader *reader, const char *file, const char *place);
/* A place for reader_enter, such as `layer "Ground"`, which lasts as long as the map. */
const char *reader_place(Reader *reader, const char *kind, const char *name);
/* A path that `file` holds. It lasts as long as the map. */
const char *reader_path(Reader *reader, const char *file, const char *path);
/* Takes over a text from the heap, and returns one that lasts as long as the map. */
const char *reader_keep(Reader *reader, char *text);

/* Adds an error at the current place. Returns false. */
bool reader_fail(Reader *reader, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Fails, and returns false, once any budget has run out. */
bool reader_spend(Reader *reader, Budget budget, size_t amount);
