/* pieces.h: a tile layer's ids, whether they are in one piece or in chunks. */
#pragma once

#include "content/tiled/layers.h"

/* The whole cells of a layer's offset move its tiles, so that what is left is less than one. */
Tile layer_whole_offset(const Reader *reader, const Layer *layer);

/* Widens `bounds`, which is in the file's tiles, to hold all of an infinite map's layer. */
void pieces_measure(Reader *reader, const Document *document, const Layer *layer, Box *bounds);

/* Takes row `y` of a piece. Returns false after failing. */
typedef bool PieceRow(void *context, const Piece *piece, int32_t y, const uint32_t *ids);
/* `paid` is how many cells the caller has spent on the layer. Returns false after failing. */
bool pieces_read(Reader *reader, const Document *document, const Layer *layer, size_t paid,
                 PieceRow *take_row, void *context);
