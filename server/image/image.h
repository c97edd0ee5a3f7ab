/* image.h: a picture from outside, decoded whole; and one of ours, encoded.
 * Threads: any. Decoding a large one takes tens of milliseconds, so not on the event loop. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

enum { IMAGE_FILE_MAX_MIB = 4, IMAGE_PIXELS_MAX = 10000000, IMAGE_SIDE_MAX = 16384 };

typedef struct {
    uint8_t red, green, blue, alpha;
} Pixel;

typedef struct {
    int32_t width, height;
    Pixel *pixels; /* row by row, from the top */
} Bitmap;

/* Returns NULL, or a cause that follows the file's name. Free `pixels` in either case. */
const char *image_decode_png(const uint8_t *bytes, size_t size, Bitmap *bitmap);
/* As 8-bit RGBA, in place of what `png` held. */
void image_encode_png(const Bitmap *bitmap, Buffer *png);

static inline Pixel bitmap_at(const Bitmap *bitmap, int32_t x, int32_t y)
{
    return bitmap->pixels[(ptrdiff_t)y * bitmap->width + x];
}

static inline bool pixel_shows(Pixel pixel)
{
    return pixel.alpha > UINT8_MAX / 2;
}
