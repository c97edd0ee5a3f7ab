#include "image/image.h"

#include <assert.h>

#include "base/memory.h"
#include "image/decoder.h"

enum { SIGNATURE_SIZE = 8 };

static const char *read_pixels(png_structp png, png_infop info, Bitmap *bitmap)
{
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    size_t width = png_get_image_width(png, info), height = png_get_image_height(png, info);
    if (width > IMAGE_SIDE_MAX || height > IMAGE_SIDE_MAX)
        return "has more than 16,384 pixels to a side";
    if (width * height > IMAGE_PIXELS_MAX)
        return "has more than 10 million pixels";

    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    assert(png_get_rowbytes(png, info) == width * sizeof(Pixel));

    *bitmap = (Bitmap){(int32_t)width, (int32_t)height, mem_alloc(width * height, sizeof(Pixel))};
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < height; y++)
            png_read_row(png, (png_bytep)&bitmap->pixels[y * width], NULL);
    return NULL;
}

static const char *try_reading(png_structp png, png_infop info, Bitmap *bitmap)
{
    if (setjmp(png_jmpbuf(png)))
        return "is a damaged PNG";
    return read_pixels(png, info, bitmap);
}

const char *image_decode_png(const uint8_t *bytes, size_t size, Bitmap *bitmap)
{
    *bitmap = (Bitmap){0};
    if (size < SIGNATURE_SIZE || png_sig_cmp(bytes, 0, SIGNATURE_SIZE) != 0)
        return "is not a PNG";
    Decoder decoder;
    decoder_open(&decoder, bytes, size);
    const char *cause = try_reading(decoder.png, decoder.info, bitmap);
    decoder_close(&decoder);
    return cause;
}

void image_encode_png(const Bitmap *bitmap, Buffer *png)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)bitmap->width,
                       .height = (png_uint_32)bitmap->height,
                       .format = PNG_FORMAT_RGBA};
    png->size = 0;
    buffer_extend(png, PNG_IMAGE_PNG_SIZE_MAX(image));
    if (!png_image_write_to_memory(&image, png->bytes, &png->size, false, bitmap->pixels, 0, NULL))
        abort(); /* out of memory */
}
