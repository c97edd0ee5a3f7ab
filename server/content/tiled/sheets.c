#include "content/tiled/sheets.h"

#include "content/tiled/node.h"

enum { FRAME_MAX_MS = 3600 * 1000 };

json_t *sheets_add(Reader *reader, const json_t *node)
{
    if (!reader_spend(reader, BUDGET_SHEETS, 1))
        return NULL;
    Map *map = reader->map;
    const char *image = node_text(node, "image");
    json_t *sheet = json_pack("{sI}", "id", (json_int_t)map->sheets.count);
    json_array_append_new(json_object_get(map->manifest, "sheets"), sheet);
    array_push(&map->sheets, (SheetSource){*image ? reader_path(reader, reader->file, image) : NULL,
                                           reader->file, reader->place});
    Colour colour;
    if (node_colour(reader, node, "transparentcolor", &colour))
        json_object_set_new(sheet, "transparent", colour_to_json(colour));
    return sheet;
}

static void copy_lengths(Reader *reader, const json_t *node, const char *const keys[4],
                         json_t *sheet, const char *key)
{
    json_t *lengths = json_array();
    for (size_t i = 0; i < 4; i++)
        json_array_append_new(lengths,
                              json_integer(node_integer(reader, node, keys[i], 0, 0, PIXELS_MAX)));
    json_object_set_new(sheet, key, lengths);
}

static json_t *sheet_for(Reader *reader, Tileset *tileset, uint32_t id)
{
    static const char *const GRID_KEYS[] = {"tilewidth", "tileheight", "margin", "spacing"};
    static const char *const PART_KEYS[] = {"x", "y", "width", "height"};

    uint32_t key = tileset->is_collection ? id : 0;
    json_t *sheet = table_get(&tileset->sheets, key);
    const json_t *node = tileset->is_collection ? table_get(&tileset->tiles, id) : tileset->node;
    if (sheet || !(sheet = sheets_add(reader, node)))
        return sheet;
    table_put(&tileset->sheets, key, sheet);

    if (tileset->is_collection)
        copy_lengths(reader, node, PART_KEYS, sheet, "part");
    else
        copy_lengths(reader, node, GRID_KEYS, sheet, "grid");
    json_object_set_new(sheet, "offset", json_pack("[ff]", tileset->offset.x, tileset->offset.y));
    if (tileset->fits_grid)
        json_object_set_new(sheet, "fitsGrid", json_true());
    if (text_is(node_text(tileset->node, "fillmode"), "preserve-aspect-fit"))
        json_object_set_new(sheet, "keepsAspect", json_true());
    return sheet;
}

static void add_frame(Reader *reader, const Stamp *stamp, uint32_t id, int32_t duration_ms,
                      json_t *entry)
{
    if (!tileset_has(stamp->tileset, id)) {
        reader_fail(reader, "tile %u is animated with tile %u, which the tileset does not have",
                    stamp->id, id);
        return;
    }
    json_array_append(entry, json_object_get(sheet_for(reader, stamp->tileset, id), "id"));
    json_array_append_new(entry, json_integer(id));
    json_array_append_new(entry, json_integer(duration_ms));
}

static json_t *describe(Reader *reader, const Stamp *stamp)
{
    json_t *entry = json_pack("[i]", (int)stamp->flips);
    const json_t *frames = json_object_get(stamp->node, "animation");
    if (!json_array_size(frames))
        add_frame(reader, stamp, stamp->id, 0, entry);
    if (!reader_spend(reader, BUDGET_FRAMES, json_array_size(frames)))
        return entry;
    size_t index = 0;
    const json_t *frame = NULL;
    json_array_foreach(frames, index, frame) {
        int32_t id = node_integer(reader, frame, "tileid", -1, 0, TILE_ID_MASK);
        int32_t duration_ms = node_integer(reader, frame, "duration", 0, 0, FRAME_MAX_MS);
        add_frame(reader, stamp, (uint32_t)id, duration_ms, entry);
    }
    return entry;
}

void sheets_add_stamp(Reader *reader, const Stamp *stamp)
{
    json_t *tiles = json_object_get(reader->map->manifest, "tiles");
    while (json_array_size(tiles) <= stamp->number)
        json_array_append_new(tiles, json_null());
    if (!json_is_null(json_array_get(tiles, stamp->number)))
        return;

    const char *file = reader->file;
    const char *place = reader->place;
    reader->file = stamp->tileset->file;
    reader->place = stamp->tileset->place;
    json_array_set_new(tiles, stamp->number, describe(reader, stamp));
    reader->file = file;
    reader->place = place;
}
