/* window.h: reads any part of a file, a block at a time, since a map's may not fit in memory. */
#pragma once

#include "content/tiled/reader.h"

typedef struct {
    const char *start;
    size_t size;
} Span;

/* Set `reader` and `file`, and zero the rest. */
typedef struct {
    Reader *reader;
    File file;
    size_t offset; /* of the block */
    Buffer block;
    size_t tile_bytes; /* how much of the file has been decoded as tile data */
} Window;

/* Some of the text from there on, which a zero byte follows and the next call may replace.
 * It is empty at the file's end. A read that fails is a fault of the reader's current place, and
 * then the text ends early. */
Span window_at(Window *window, size_t offset);
/* Closes the file. */
void window_close(Window *window);
