/* tile_data.h: decodes the global tile ids of a layer or chunk, a row at a time. */
#pragma once

#include "content/tiled/document.h"

typedef struct {
    int32_t width, height; /* at most GRID_SIDE_MAX */
    /* Returns false after failing. */
    bool (*take_row)(void *context, int32_t y, const uint32_t *ids);
    void *context;
} TileRows;

/* `layer` gives the encoding. Fails, and returns false, unless `text` has exactly those rows. */
bool tile_data_read(Reader *reader, const json_t *layer, TileText text, const TileRows *rows);
