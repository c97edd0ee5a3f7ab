/* window.h: reads any part of a file, a block at a time, since a map's may not fit in memory. */
#pragma once

#include "content/files.h"

typedef struct {
    const char *start;
    size_t size;
} Span;

/* Set `file`, and zero the rest. */
typedef struct {
    File file;
    size_t offset; /* of the block */
    Buffer block;
} Window;

/* Some of the text from there on, which a zero byte follows and the next call may replace.
 * It is empty at the file's end, and if the file can no longer be read. */
Span window_at(Window *window, size_t offset);
/* Closes the file. */
void window_close(Window *window);
