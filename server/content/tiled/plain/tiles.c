/* tiles.c: writes a tile layer as one piece that covers the map, in base64 with zlib. */
#include <endian.h>
#include <zlib.h>

#include "base/base64.h"
#include "base/numbers.h"
#include "content/tiled/pieces.h"
#include "content/tiled/plain/parts.h"
#include "content/tiled/tilesets.h"

typedef struct {
    const TiledMap *map;
    Tile shift; /* from the file's tiles to the map's */
    uint32_t *ids;
} Sheet;

static bool take_row(void *context, const Piece *piece, int32_t y, const uint32_t *ids)
{
    const Sheet *sheet = context;
    Tile first = {piece->corner.x + sheet->shift.x, piece->corner.y + y + sheet->shift.y};
    if (first.y < 0 || first.y >= sheet->map->height)
        return true;
    uint32_t *row = &sheet->ids[map_index(sheet->map, (Tile){0, first.y})];
    int32_t end = min32(first.x + piece->width, sheet->map->width);
    for (int32_t x = max32(first.x, 0); x < end; x++)
        row[x] = ids[x - first.x] & TILE_ID_MASK ? htole32(ids[x - first.x]) : row[x];
    return true;
}

static void put_data(Reader *reader, json_t *layer, const uint32_t *ids, size_t count)
{
    Buffer packed = {0};
    uLongf size = compressBound(count * sizeof *ids);
    if (compress2(buffer_extend(&packed, size), &size, (const Bytef *)ids, count * sizeof *ids,
                  Z_BEST_SPEED) != Z_OK)
        abort(); /* out of memory */
    packed.size = size;
    if (reader_spend(reader, BUDGET_PACKED_BYTES, size)) {
        char *text = base64_encode(&packed);
        json_object_set_new(layer, "data", json_string_nocheck(text));
        free(text);
    }
    buffer_free(&packed);
}

void plain_encode_tiles(Reader *reader, const Document *document, const Layer *layer)
{
    const TiledMap *map = &reader->map->shown;
    size_t count = (size_t)map->width * (size_t)map->height;
    if (!reader_spend(reader, BUDGET_CELLS, count))
        return;
    /* An infinite map is measured with its offsets, so a layer's tiles only fit once moved. */
    Tile moved = reader->infinite ? layer_whole_offset(reader, layer) : (Tile){0};
    Sheet sheet = {map,
                   {moved.x - reader->origin.x, moved.y - reader->origin.y},
                   mem_alloc(count, sizeof *sheet.ids)};
    json_t *node = layer->node;
    if (pieces_read(reader, document, layer, count, take_row, &sheet))
        put_data(reader, node, sheet.ids, count);
    free(sheet.ids);

    plain_add(node, "offsetx", -(double)moved.x * reader->tile_width);
    plain_add(node, "offsety", -(double)moved.y * reader->tile_height);
    json_object_del(node, "chunks");
    json_object_del(node, "startx");
    json_object_del(node, "starty");
    json_object_update_new(node, json_pack("{ss ss si si si si}", "encoding", "base64",
                                           "compression", "zlib", "x", 0, "y", 0, "width",
                                           map->width, "height", map->height));
}
