#include "content/tiled/pieces.h"

#include <math.h>

#include "content/tiled/tile_data.h"

Tile layer_whole_offset(const Reader *reader, const Layer *layer)
{
    double x = layer->offset.x / reader->tile_width;
    double y = layer->offset.y / reader->tile_height;
    return (Tile){(int32_t)fmax(-COORDINATE_MAX, fmin(x, COORDINATE_MAX)),
                  (int32_t)fmax(-COORDINATE_MAX, fmin(y, COORDINATE_MAX))};
}

static size_t count_pieces(const Reader *reader, const json_t *layer)
{
    size_t chunks = json_array_size(json_object_get(layer, "chunks"));
    return chunks ? chunks : !reader->infinite || json_object_get(layer, "data");
}

static Piece piece_at(Reader *reader, const Document *document, const json_t *layer, size_t index)
{
    const json_t *chunk = json_array_get(json_object_get(layer, "chunks"), index);
    if (json_is_integer(chunk) && (size_t)json_integer_value(chunk) < document->pieces.count)
        return document->pieces.items[json_integer_value(chunk)];

    const json_t *node = chunk ? chunk : layer;
    const json_t *data = json_object_get(node, "data");
    if (!data)
        reader_fail(reader, "the tile data is missing");
    else if (!json_is_integer(data) && !json_is_string(data))
        reader_fail(reader, TILE_DATA_RULE);
    const TiledMap *map = &reader->map->shown;
    bool has_start = !chunk && reader->infinite && json_object_get(node, "startx");
    const char *x = has_start ? "startx" : "x", *y = has_start ? "starty" : "y";
    return (Piece){
        .data = document_data(document, data),
        .corner = {node_integer(reader, node, x, 0, -COORDINATE_MAX, COORDINATE_MAX),
                   node_integer(reader, node, y, 0, -COORDINATE_MAX, COORDINATE_MAX)},
        .width = node_integer(reader, node, "width", map->width, 1, GRID_SIDE_MAX),
        .height = node_integer(reader, node, "height", map->height, 1, GRID_SIDE_MAX),
    };
}

void pieces_measure(Reader *reader, const Document *document, const Layer *layer, Box *bounds)
{
    Tile offset = layer_whole_offset(reader, layer);
    for (size_t i = 0, count = count_pieces(reader, layer->node); i < count; i++) {
        Piece piece = piece_at(reader, document, layer->node, i);
        Point least = {piece.corner.x + offset.x, piece.corner.y + offset.y};
        *bounds = box_union(*bounds, (Box){least, {least.x + piece.width, least.y + piece.height}});
    }
}

typedef struct {
    Piece piece;
    PieceRow *take_row;
    void *context;
} Relay;

static bool relay_row(void *context, int32_t y, const uint32_t *ids)
{
    const Relay *relay = context;
    return relay->take_row(relay->context, &relay->piece, y, ids);
}

bool pieces_read(Reader *reader, const Document *document, const Layer *layer, size_t paid,
                 PieceRow *take_row, void *context)
{
    TileDecoder *decoder = tile_decoder_create(reader, layer->node);
    bool sound = true;
    for (size_t i = 0, count = count_pieces(reader, layer->node); sound && i < count; i++) {
        Relay relay = {piece_at(reader, document, layer->node, i), take_row, context};
        /* Only pieces that overlap, or lie off the map, cost more than the layer has paid. */
        size_t cells = (size_t)relay.piece.width * (size_t)relay.piece.height;
        size_t covered = cells < paid ? cells : paid;
        paid -= covered;
        TileRows rows = {relay.piece.width, relay.piece.height, relay_row, &relay};
        sound = !reader->place_failed && reader_spend(reader, BUDGET_CELLS, cells - covered) &&
                tile_decoder_read(decoder, relay.piece.data, &rows);
    }
    tile_decoder_destroy(decoder);
    return sound;
}
