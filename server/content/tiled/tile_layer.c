/* tile_layer.c: decodes a tile layer, marks its walls, and packs it if it is drawn. */
#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "content/tiled/layers.h"
#include "content/tiled/mask.h"
#include "content/tiled/pieces.h"
#include "content/tiled/sheets.h"

/* What a stamp does to the cells at and round its own, in this layer. */
typedef struct {
    uint8_t own, around;
    Area area; /* that `around` applies to, relative to its own cell */
} Wall;

enum { RECENT_IDS = 2048 };

typedef struct {
    uint32_t id;
    uint16_t number;
} RecentId;

typedef struct {
    Reader *reader;
    const Layer *layer;
    Tile shift;                        /* from the file's tiles to the map's */
    uint16_t piece_row[GRID_SIDE_MAX]; /* the numbers of the latest */
    uint16_t *numbers; /* of each cell's stamp, row by row, and filled out to whole chunks */
    size_t nonempty;
    ARRAY(const Stamp *) used;
    RecentId recent[RECENT_IDS]; /* Zeroed, it already knows the empty cell. */
} Painting;

/* -1, 0 or 1: whether what is left of an offset puts more than half of a tile in the next cell. */
static int32_t nudge(double offset, int32_t tile_side)
{
    double rest = fmod(offset, tile_side) / tile_side;
    return (rest > 0.5) - (rest < -0.5);
}

static size_t count_chunks(const TiledMap *map)
{
    return (size_t)chunks_across(map->width) * (size_t)chunks_across(map->height);
}

static uint16_t *row_of(const Painting *painting, int32_t y)
{
    size_t width = (size_t)chunks_across(painting->reader->map->shown.width) * CHUNK_SIDE;
    return painting->numbers + (size_t)y * width;
}

/* Returns false if no tileset has that id. */
static bool look_up(Painting *painting, uint32_t id, RecentId *recent)
{
    *recent = (RecentId){.id = id};
    if (!(id & TILE_ID_MASK))
        return true;
    Stamp *stamp = tilesets_find(painting->reader, &painting->reader->ids, id);
    if (!stamp)
        return false;
    if (stamp->last_layer != painting->layer) {
        stamp->last_layer = painting->layer;
        array_push(&painting->used, stamp);
    }
    recent->number = stamp->number;
    return true;
}

/* Lays the piece's latest row over what is there, since pieces may overlap. */
static void lay_row(const Painting *painting, const Piece *piece, int32_t y)
{
    const TiledMap *map = &painting->reader->map->shown;
    Tile first = {piece->corner.x + painting->shift.x, piece->corner.y + y + painting->shift.y};
    if (first.y < 0 || first.y >= map->height)
        return;
    const uint16_t *numbers = painting->piece_row;
    uint16_t *row = row_of(painting, first.y);
    int32_t end = min32(first.x + piece->width, map->width);
    for (int32_t x = max32(first.x, 0); x < end; x++)
        row[x] = (uint16_t)(numbers[x - first.x] | row[x] * !numbers[x - first.x]);
}

/* Here and in marking, no branch asks whether a cell is empty: scattered details would defeat
 * the processor's guesses, millions of times. */
static bool take_row(void *context, const Piece *piece, int32_t y, const uint32_t *ids)
{
    Painting *painting = context;
    size_t nonempty = 0;
    for (int32_t x = 0, width = piece->width; x < width; x++) {
        uint32_t id = ids[x];
        RecentId *recent = &painting->recent[(id ^ id >> 21) % RECENT_IDS]; /* with its flips */
        if (recent->id != id && !look_up(painting, id, recent))
            return reader_fail(painting->reader, "tile id %u, at %d, %d, is in no tileset",
                               id & TILE_ID_MASK, piece->corner.x + x, piece->corner.y + y);
        painting->piece_row[x] = recent->number;
        nonempty += recent->number != 0;
    }
    painting->nonempty += nonempty;
    lay_row(painting, piece, y);
    return true;
}

static Wall wall_of(Reader *reader, const Layer *layer, const Stamp *stamp)
{
    if (!stamp_pay_for_properties(reader, stamp))
        return (Wall){0};
    uint8_t flags = wall_flags(node_stops_sight(stamp->node, layer->stops_sight));
    Point size = {stamp->size.x / reader->tile_width, stamp->size.y / reader->tile_height};
    if (!stamp->has_shape || stamp->tileset->fits_grid || (size.x <= 1 && size.y <= 1))
        return (Wall){.own = layer->is_collision || stamp->collides ? flags : 0};

    /* A large tile's shapes say which of the cells under it are walls. */
    Box box = {{0, 1 - size.y}, {size.x, 1}};
    return (Wall){.own = layer->is_collision || node_collides(stamp->node, false) ? flags : 0,
                  .around = flags,
                  .area = area_mostly_covered(stamp_shape_in(stamp, box))};
}

/* Of `count` cells in a row, from `first`. */
static void mark_walls(Reader *reader, Tile first, const uint16_t *numbers, int32_t count,
                       const Wall *walls)
{
    uint8_t *cells = &reader->map->cells[map_index(&reader->map->shown, first)];
    for (int32_t i = 0; i < count; i++) {
        const Wall *wall = &walls[numbers[i]];
        cells[i] |= wall->own;
        if (wall->around)
            area_mark(reader,
                      (Area){{first.x + i + wall->area.first.x, first.y + wall->area.first.y},
                             {first.x + i + wall->area.last.x, first.y + wall->area.last.y}},
                      wall->around);
    }
}

static void mark_drawn(Map *map, Tile first, const uint16_t *numbers, int32_t count)
{
    Map copy = *map; /* which writing a bit cannot be feared to change */
    size_t index = map_index(&map->shown, first);
    for (int32_t i = 0; i < count; i++)
        map_mark_drawn(&copy, index + (size_t)i, numbers[i]);
}

static void mark_cells(const Painting *painting, bool drawn)
{
    Reader *reader = painting->reader;
    Wall *walls = mem_alloc(reader->stamps.count + 1, sizeof *walls);
    bool has_walls = false;
    for (size_t i = 0; i < painting->used.count; i++) {
        const Stamp *stamp = painting->used.items[i];
        Wall wall = walls[stamp->number] = wall_of(reader, painting->layer, stamp);
        has_walls |= wall.own || wall.around;
    }

    const TiledMap *map = &reader->map->shown;
    Tile moved = {nudge(painting->layer->offset.x, reader->tile_width),
                  nudge(painting->layer->offset.y, reader->tile_height)};
    Tile first = {max32(moved.x, 0), max32(moved.y, 0)};
    int32_t count = map->width - abs(moved.x);
    for (; first.y < map->height + min32(moved.y, 0); first.y++) {
        const uint16_t *numbers = row_of(painting, first.y - moved.y) + first.x - moved.x;
        if (has_walls)
            mark_walls(reader, first, numbers, count, walls);
        if (drawn)
            mark_drawn(reader->map, first, numbers, count);
    }
    free(walls);
}

static void add_chunk(const Painting *painting, Tile corner, Plane *plane)
{
    uint16_t numbers[CHUNK_CELLS];
    for (int32_t y = 0; y < CHUNK_SIDE; y++)
        memcpy(&numbers[(size_t)y * CHUNK_SIDE], row_of(painting, corner.y + y) + corner.x,
               CHUNK_SIDE * sizeof *numbers);
    plane_add_chunk(plane, numbers);
}

static void pack(const Painting *painting)
{
    Reader *reader = painting->reader;
    Map *map = reader->map;
    for (size_t i = 0; i < painting->used.count; i++)
        sheets_add_stamp(reader, painting->used.items[i]);

    Point offset = layer_offset(reader, painting->layer);
    offset.x -= (double)painting->shift.x * reader->tile_width;
    offset.y -= (double)painting->shift.y * reader->tile_height;
    json_t *entry = layer_describe(reader, painting->layer, offset);
    json_object_set_new(entry, "plane", json_integer((json_int_t)map->planes.count + 1));

    Plane plane = {0};
    for (Tile corner = {0}; corner.y < map->shown.height; corner.y += CHUNK_SIDE)
        for (corner.x = 0; corner.x < map->shown.width; corner.x += CHUNK_SIDE)
            add_chunk(painting, corner, &plane);
    array_push(&map->planes, plane);
    reader_spend(reader, BUDGET_PACKED_BYTES, plane.bytes.size);
}

/* The layers take turns with one block, since the system is slow to hand over fresh pages. */
static uint16_t *blank_numbers(Reader *reader, size_t count)
{
    array_reserve(&reader->numbers, count);
    return memset(reader->numbers.items, 0, count * sizeof(uint16_t));
}

void tile_layer_read(Reader *reader, const Document *document, const Layer *layer)
{
    Map *map = reader->map;
    size_t cells = count_chunks(&map->shown) * CHUNK_CELLS;
    if (!reader_spend(reader, BUDGET_CELLS, cells))
        return;
    Tile offset = layer_whole_offset(reader, layer);
    Painting painting = {
        .reader = reader,
        .layer = layer,
        .shift = {offset.x - reader->origin.x, offset.y - reader->origin.y},
        .numbers = blank_numbers(reader, cells),
    };
    if (pieces_read(reader, document, layer, cells, take_row, &painting) && !reader->failed &&
        painting.nonempty) {
        bool drawn = layer->visible &&
                     !layer_is_mask(reader, layer, painting.used.items, painting.used.count);
        mark_cells(&painting, drawn);
        if (drawn)
            pack(&painting);
    }
    array_push(&map->counts,
               (TiledLayerCount){arena_copy_text(&map->arena, layer->name), painting.nonempty});
    array_free(&painting.used);
}
