#include "content/tiled/tilesets.h"

#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "content/tiled/document.h"
#include "content/tiled/node.h"

enum { FLIPS_SHIFT = 29, IMAGE_SIDE_MAX = 65535 };

static const struct {
    const char *name;
    Point point;
} ALIGNMENTS[] = {
    {"topleft", {0, 0}},    {"top", {0.5, 0}},      {"topright", {1, 0}},
    {"left", {0, 0.5}},     {"center", {0.5, 0.5}}, {"right", {1, 0.5}},
    {"bottomleft", {0, 1}}, {"bottom", {0.5, 1}},   {"bottomright", {1, 1}},
};

static Point alignment_of(const json_t *node)
{
    for (size_t i = 0; i < COUNT_OF(ALIGNMENTS); i++)
        if (text_is(node_text(node, "objectalignment"), ALIGNMENTS[i].name))
            return ALIGNMENTS[i].point;
    return (Point){0, 1};
}

static int32_t image_length(Reader *reader, const json_t *node, const char *key, int32_t fallback)
{
    return node_integer(reader, node, key, fallback, 0, IMAGE_SIDE_MAX);
}

/* Old files give only the image's size, and the oldest not even that. */
static uint32_t count_tiles(Reader *reader, const Tileset *tileset)
{
    const json_t *node = tileset->node;
    int32_t margin = image_length(reader, node, "margin", 0);
    int32_t spacing = image_length(reader, node, "spacing", 0);
    int32_t width = image_length(reader, node, "imagewidth", 0);
    int32_t height = image_length(reader, node, "imageheight", 0);
    double columns = floor(max32(0, width - margin + spacing) / (tileset->tile_size.x + spacing));
    double rows = floor(max32(0, height - margin + spacing) / (tileset->tile_size.y + spacing));
    double count = fmax(columns * rows, node_integer(reader, node, "tilecount", 0, 0, INT32_MAX));
    return count > 0 || (width && height) ? (uint32_t)count : TILE_ID_MASK;
}

/* Takes over `node`. */
static Tileset *read_tileset(Reader *reader, const char *file, json_t *node)
{
    Tileset *tileset = arena_new(&reader->arena, Tileset);
    array_push(&reader->tilesets, tileset);
    tileset->file = file;
    tileset->place = reader_place(reader, "tileset", node_text(node, "name"));
    tileset->node = node;
    reader_enter(reader, file, tileset->place);

    tileset->is_collection = !json_object_get(node, "image");
    int32_t least = tileset->is_collection ? 0 : 1;
    tileset->tile_size =
        (Point){node_integer(reader, node, "tilewidth", 0, least, IMAGE_SIDE_MAX),
                node_integer(reader, node, "tileheight", 0, least, IMAGE_SIDE_MAX)};
    if (!tileset->is_collection && !reader->place_failed)
        tileset->tile_count = count_tiles(reader, tileset);
    const json_t *offset = json_object_get(node, "tileoffset");
    tileset->offset = (Point){node_number(reader, offset, "x", 0, -TILE_SIDE_MAX, TILE_SIDE_MAX),
                              node_number(reader, offset, "y", 0, -TILE_SIDE_MAX, TILE_SIDE_MAX)};
    tileset->alignment = alignment_of(node);
    tileset->fits_grid = text_is(node_text(node, "tilerendersize"), "grid");

    size_t index = 0;
    json_t *tile = NULL;
    json_array_foreach(json_object_get(node, "tiles"), index, tile)
        table_put(&tileset->tiles, (uint64_t)node_integer(reader, tile, "id", -1, 0, TILE_ID_MASK),
                  tile);
    return tileset;
}

static Tileset *open_tileset(Reader *reader, const char *path)
{
    for (size_t i = 0; i < reader->tilesets.count; i++)
        if (strcmp(reader->tilesets.items[i]->file, path) == 0)
            return reader->tilesets.items[i];
    json_t *node = document_read(reader, path, "tileset");
    return node ? read_tileset(reader, path, node) : NULL;
}

void tilesets_add(Reader *reader, const char *file, json_t *reference, TileIds *ids)
{
    const char *source = node_text(reference, "source");
    reader_enter(reader, file,
                 reader_place(reader, "tileset", *source ? source : node_text(reference, "name")));
    int32_t first_id = node_integer(reader, reference, "firstgid", 0, 1, TILE_ID_MASK);
    if (reader->place_failed)
        return;
    Tileset *tileset = *source ? open_tileset(reader, reader_path(reader, file, source))
                               : read_tileset(reader, file, json_incref(reference));
    if (tileset)
        array_push(&ids->uses, (TilesetUse){(uint32_t)first_id, tileset});
}

bool tileset_has(const Tileset *tileset, uint32_t id)
{
    return tileset->is_collection ? table_get(&tileset->tiles, id) != NULL
                                  : id < tileset->tile_count;
}

static Point size_of(Reader *reader, const Tileset *tileset, const json_t *tile)
{
    if (!tileset->is_collection)
        return tileset->tile_size;
    int32_t width = image_length(reader, tile, "imagewidth", (int32_t)tileset->tile_size.x);
    int32_t height = image_length(reader, tile, "imageheight", (int32_t)tileset->tile_size.y);
    return (Point){max32(1, image_length(reader, tile, "width", width)),
                   max32(1, image_length(reader, tile, "height", height))};
}

static Point transposed(Point point)
{
    return (Point){point.y, point.x};
}

/* From the tile's own pixels to parts of the stamp's size. */
static Box flipped_corner(const Stamp *stamp, Point point)
{
    point = stamp->flips & FLIP_DIAGONAL ? transposed(point) : point;
    point = (Point){point.x / stamp->size.x, point.y / stamp->size.y};
    point = (Point){stamp->flips & FLIP_HORIZONTAL ? 1 - point.x : point.x,
                    stamp->flips & FLIP_VERTICAL ? 1 - point.y : point.y};
    point.x += stamp->tileset->offset.x / stamp->size.x;
    point.y += stamp->tileset->offset.y / stamp->size.y;
    return (Box){point, point};
}

static void read_shapes(Reader *reader, Stamp *stamp)
{
    const json_t *objects = json_object_get(json_object_get(stamp->node, "objectgroup"), "objects");
    if (!reader_spend(reader, BUDGET_VALUES, json_array_size(objects)))
        return;
    Shape shape = {0};
    size_t index = 0;
    const json_t *object = NULL;
    json_array_foreach(objects, index, object) {
        shape_of_object(reader, object, &shape);
        shape_place(reader, object, &shape);
        Box box = shape_bounds(&shape);
        box = box_union(flipped_corner(stamp, box.least), flipped_corner(stamp, box.most));
        stamp->shape = stamp->has_shape ? box_union(stamp->shape, box) : box;
        stamp->has_shape = true;
    }
    array_free(&shape.points);
}

bool stamp_pay_for_properties(Reader *reader, const Stamp *stamp)
{
    enum { CELLS_PER_PROPERTY = 16 }; /* for the time that it takes */
    size_t count = json_array_size(json_object_get(stamp->node, "properties"));
    return reader_spend(reader, BUDGET_CELLS, count * CELLS_PER_PROPERTY);
}

static Stamp *make_stamp(Reader *reader, Tileset *tileset, uint32_t id, uint32_t flips)
{
    Stamp *stamp = arena_new(&reader->arena, Stamp);
    array_push(&reader->stamps, stamp);
    const json_t *node = table_get(&tileset->tiles, id);
    Point size = size_of(reader, tileset, node);
    *stamp = (Stamp){
        .number = (uint16_t)reader->stamps.count,
        .tileset = tileset,
        .id = id,
        .flips = flips,
        .node = node,
        .size = flips & FLIP_DIAGONAL ? transposed(size) : size,
    };
    read_shapes(reader, stamp);
    stamp->collides =
        stamp->has_shape || (stamp_pay_for_properties(reader, stamp) && node_collides(node, false));
    return stamp;
}

Stamp *tilesets_find(Reader *reader, TileIds *ids, uint32_t global_id)
{
    Stamp *stamp = table_get(&ids->stamps, global_id);
    if (stamp)
        return stamp;

    uint32_t id = global_id & TILE_ID_MASK;
    const TilesetUse *owner = NULL;
    for (size_t i = 0; i < ids->uses.count; i++) {
        const TilesetUse *use = &ids->uses.items[i];
        if (use->first_id <= id && (!owner || use->first_id >= owner->first_id))
            owner = use;
    }
    if (!owner || !tileset_has(owner->tileset, id - owner->first_id) ||
        !reader_spend(reader, BUDGET_STAMPS, 1))
        return NULL;
    stamp = make_stamp(reader, owner->tileset, id - owner->first_id, global_id >> FLIPS_SHIFT);
    table_put(&ids->stamps, global_id, stamp);
    return stamp;
}

Box stamp_shape_in(const Stamp *stamp, Box box)
{
    Point size = {box.most.x - box.least.x, box.most.y - box.least.y};
    const Box *part = &stamp->shape;
    return (Box){{box.least.x + part->least.x * size.x, box.least.y + part->least.y * size.y},
                 {box.least.x + part->most.x * size.x, box.least.y + part->most.y * size.y}};
}

void tile_ids_free(TileIds *ids)
{
    array_free(&ids->uses);
    table_free(&ids->stamps);
}

void tilesets_free(Reader *reader)
{
    for (size_t i = 0; i < reader->tilesets.count; i++) {
        Tileset *tileset = reader->tilesets.items[i];
        json_decref(tileset->node);
        table_free(&tileset->tiles);
        table_free(&tileset->sheets);
    }
    array_free(&reader->tilesets);
    array_free(&reader->stamps);
    tile_ids_free(&reader->ids);
}
