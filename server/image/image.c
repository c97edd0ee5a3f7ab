#include "image/image.h"

#include <png.h>
#include <string.h>

#include "base/memory.h"

enum { SIGNATURE_SIZE = 8 };

const char *image_decode_png(const uint8_t *bytes, size_t size, Bitmap *bitmap)
{
    *bitmap = (Bitmap){0};
    if (size < SIGNATURE_SIZE || png_sig_cmp(bytes, 0, SIGNATURE_SIZE) != 0)
        return "is not a PNG";
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, bytes, size))
        return "is a damaged PNG";
    if ((int64_t)png.width * png.height > IMAGE_PIXELS_MAX) {
        png_image_free(&png);
        return "has more than 10 million pixels";
    }

    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* as browsers take it, where libpng would say linear */
    *bitmap = (Bitmap){(int32_t)png.width, (int32_t)png.height,
                       mem_alloc((size_t)png.width * png.height, sizeof(Pixel))};
    return png_image_finish_read(&png, NULL, bitmap->pixels, 0, NULL) ? NULL : "is a damaged PNG";
}

bool image_clear_background(Bitmap *bitmap, Pixel *background)
{
    Pixel *end = bitmap->pixels + (ptrdiff_t)bitmap->width * bitmap->height;
    for (const Pixel *pixel = bitmap->pixels; pixel < end; pixel++)
        if (!pixel_shows(*pixel))
            return false;
    *background = bitmap->pixels[0];
    for (Pixel *pixel = bitmap->pixels; pixel < end; pixel++)
        if (memcmp(pixel, background, sizeof *pixel) == 0)
            *pixel = (Pixel){0};
    return true;
}
