/* picture.h: decodes a PNG, holding one row of it at a time. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "content/totals.h"

typedef struct {
    int64_t x, y, width, height;
} PicturePart;

/* Reads all of it. Returns NULL, or a cause that follows the file's name. */
const char *picture_check(const Buffer *png, Totals *totals, int32_t *width, int32_t *height);
/* Whether all that shows in that part is of one colour, or none of it is opaque. */
bool picture_is_plain(const Buffer *png, Totals *totals, PicturePart part);
