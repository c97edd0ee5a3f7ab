/* sheet.h: one character, redrawn in the layout that we store. docs/api-sprites.md describes it.
 * Threads: any but the event loop's. */
#pragma once

#include "image/layout.h"

enum { SHEET_FRAME_SIDE_MAX = 128, SHEET_BYTES_MAX = 256 << 10 };

typedef struct {
    Bitmap bitmap;
    Buffer png;
} Sheet;

/* Cuts out a character, counted from 0, of a picture whose background is clear. False, with nothing
 * to free, if none of it shows. */
bool sheet_make(const Bitmap *picture, const Arrangement *arrangement, int32_t character,
                Sheet *sheet);
void sheet_free(Sheet *sheet);
