/* tilesets.h: tilesets, and the tiles that a map takes from them. */
#pragma once

#include "content/tiled/shape.h"

/* The high bits of a global tile id, shifted down. */
enum { FLIP_DIAGONAL = 1, FLIP_VERTICAL = 2, FLIP_HORIZONTAL = 4 };
/* The rest, less a bit that only hexagonal maps use. 0 is no tile. */
enum { TILE_ID_MASK = 0x0fffffff };

typedef struct Tileset {
    const char *file, *place;
    json_t *node;
    Table tiles;        /* the nodes of those that have one, by id */
    bool is_collection; /* Each tile has its own image. */
    uint32_t tile_count;
    Point tile_size, offset;
    Point alignment; /* the point of a tile object that its position gives, from 0 to 1 */
    bool fits_grid;  /* Its tiles are scaled to the map's. */
    Table sheets;    /* for sheets.c */
} Tileset;

typedef struct TilesetUse {
    uint32_t first_id;
    Tileset *tileset;
} TilesetUse;

/* A tile with its flips. Layers hold the numbers of these, which count from 1. */
typedef struct Stamp {
    uint16_t number;
    Tileset *tileset;
    uint32_t id, flips;
    const json_t *node; /* NULL if the tileset says nothing of it */
    Point size;         /* once flipped */
    bool collides;      /* by a property or a shape */
    bool has_shape;
    Box shape;              /* round its collision shapes once flipped, as parts of its size */
    const void *last_layer; /* that was seen to use it */
} Stamp;

/* Reads a `tileset` of the map or template `file`, and adds it to `ids`. */
void tilesets_add(Reader *reader, const char *file, json_t *reference, TileIds *ids);
bool tileset_has(const Tileset *tileset, uint32_t id);
/* NULL if no tileset has that tile, or after failing. */
Stamp *tilesets_find(Reader *reader, TileIds *ids, uint32_t global_id);

/* Before searching them, as each flip and layer does afresh. False after failing. */
bool stamp_pay_for_properties(Reader *reader, const Stamp *stamp);
/* Where the stamp's collision shapes are, if the whole of it fills `box`. */
Box stamp_shape_in(const Stamp *stamp, Box box);

void tile_ids_free(TileIds *ids);
void tilesets_free(Reader *reader);
