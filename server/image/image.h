/* image.h: a picture from outside, decoded whole.
 * Threads: any. Decoding a large one takes tens of milliseconds, so not on the event loop. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { IMAGE_FILE_MAX_MIB = 4, IMAGE_PIXELS_MAX = 10000000 };

typedef struct {
    uint8_t red, green, blue, alpha;
} Pixel;

typedef struct {
    int32_t width, height;
    Pixel *pixels; /* row by row, from the top */
} Bitmap;

/* Returns NULL, or a cause that follows the file's name. Free `pixels` in either case. */
const char *image_decode_png(const uint8_t *bytes, size_t size, Bitmap *bitmap);

static inline Pixel bitmap_at(const Bitmap *bitmap, int32_t x, int32_t y)
{
    return bitmap->pixels[(ptrdiff_t)y * bitmap->width + x];
}

static inline bool pixel_shows(Pixel pixel)
{
    return pixel.alpha > UINT8_MAX / 2;
}

/* If no pixel is clear, makes those of the top left one's colour so, and returns true. Old tools
 * have no transparency, and save their characters on a plain ground. */
bool image_clear_background(Bitmap *bitmap, Pixel *background);
