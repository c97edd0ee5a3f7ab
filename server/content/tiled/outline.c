#include "content/tiled/outline.h"

#include <math.h>
#include <string.h>

#include "content/tiled/pieces.h"
#include "content/tiled/templates.h"
#include "content/tiled/tilesets.h"

static void describe_map(Reader *reader, const json_t *root)
{
    const char *order = node_text(root, "renderorder");
    json_t *manifest = reader->map->manifest = json_pack(
        "{si si si sb sb s[] s[] s[]}", "tileWidth", reader->tile_width, "tileHeight",
        reader->tile_height, "chunkSide", CHUNK_SIDE, "leftward", strcasestr(order, "left") != NULL,
        "upward", strcasestr(order, "up") != NULL, "sheets", "tiles", "layers");
    Colour background;
    if (node_colour(reader, root, "backgroundcolor", &background))
        json_object_set_new(manifest, "background", colour_to_json(background));
}

static bool read_header(Reader *reader, const json_t *root)
{
    const char *orientation = node_text(root, "orientation");
    if (!*orientation)
        return reader_fail(reader, "is not a Tiled map: it has no \"orientation\"");
    if (!text_is(orientation, "orthogonal"))
        return reader_fail(reader, "the orientation is %s, but only orthogonal maps can be played",
                           orientation);

    reader->tile_width = node_integer(reader, root, "tilewidth", 0, 1, TILE_SIDE_MAX);
    reader->tile_height = node_integer(reader, root, "tileheight", 0, 1, TILE_SIDE_MAX);
    reader->infinite = node_flag(root, "infinite", false);
    if (!reader->infinite) {
        reader->map->shown.width = node_integer(reader, root, "width", 0, 1, GRID_SIDE_MAX);
        reader->map->shown.height = node_integer(reader, root, "height", 0, 1, GRID_SIDE_MAX);
    }
    describe_map(reader, root);
    return !reader->failed;
}

/* An infinite map is as large as its chunks, or as its header says if it has none. */
static void measure(Reader *reader, const Document *document, const Layers *layers)
{
    Box bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < layers->count; i++) {
        reader_enter(reader, document->path, layers->items[i].place);
        if (layers->items[i].kind == LAYER_TILES)
            pieces_measure(reader, document, &layers->items[i], &bounds);
    }
    reader_enter(reader, document->path, "");
    if (isinf(bounds.least.x))
        bounds = (Box){{0, 0},
                       {node_integer(reader, document->root, "width", 0, 1, GRID_SIDE_MAX),
                        node_integer(reader, document->root, "height", 0, 1, GRID_SIDE_MAX)}};

    TiledMap *map = &reader->map->shown;
    reader->origin = (Tile){(int32_t)bounds.least.x, (int32_t)bounds.least.y};
    map->width = (int32_t)(bounds.most.x - bounds.least.x);
    map->height = (int32_t)(bounds.most.y - bounds.least.y);
    if (map->width > GRID_SIDE_MAX || map->height > GRID_SIDE_MAX)
        reader_fail(reader, "its chunks span %d by %d tiles, but the most is %d each way",
                    map->width, map->height, GRID_SIDE_MAX);
}

static void read_map(Reader *reader, const Document *document, LayersUse *use, void *context)
{
    if (!read_header(reader, document->root))
        return;
    const json_t *tilesets = json_object_get(document->root, "tilesets");
    if (!reader_spend(reader, BUDGET_TILESETS, json_array_size(tilesets)))
        return;
    for (size_t i = 0; i < json_array_size(tilesets); i++)
        tilesets_add(reader, document->path, json_array_get(tilesets, i), &reader->ids);

    Layers layers = {0};
    layers_list(reader, document, &layers);
    if (reader->infinite && !reader->failed)
        measure(reader, document, &layers);
    if (!reader->failed)
        use(reader, document, &layers, context);
    array_free(&layers);
}

TiledMap *outline_read(const Files *files, const char *path, Faults *faults, LayersUse *use,
                       void *context)
{
    Map *map = mem_new(Map);
    Reader reader = {.files = files, .faults = faults, .map = map};
    reader_enter(&reader, arena_copy_text(&map->arena, path), "");
    Document document;
    if (document_open(&reader, reader.file, "map", &document))
        read_map(&reader, &document, use, context);
    document_close(&document);
    templates_free(&reader);
    tilesets_free(&reader);
    array_free(&reader.numbers);
    arena_free(&reader.arena);

    if (!reader.failed)
        return &map->shown;
    tiled_destroy(&map->shown);
    return NULL;
}
