/* tile_data.h: decodes the global tile ids of a layer or chunk, a row at a time. */
#pragma once

#include "content/tiled/document.h"

#define TILE_DATA_RULE "the tile data must be a flat list of numbers, or base64"

typedef struct {
    int32_t width, height; /* at most GRID_SIDE_MAX */
    /* Returns false after failing. */
    bool (*take_row)(void *context, int32_t y, const uint32_t *ids);
    void *context;
} TileRows;

/* One serves all of a layer's chunks, since setting up costs more than decoding one of them. */
typedef struct TileDecoder TileDecoder;

/* `layer` gives the encoding. */
TileDecoder *tile_decoder_create(Reader *reader, const json_t *layer);
void tile_decoder_destroy(TileDecoder *decoder);

/* Fails, and returns false, unless `text` has exactly those rows. After that, only destroy it. */
bool tile_decoder_read(TileDecoder *decoder, TileText text, const TileRows *rows);
