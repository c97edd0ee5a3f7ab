#include "image/image.h"

#include <assert.h>
#include <png.h>
#include <string.h>

#include "base/memory.h"

enum { SIGNATURE_SIZE = 8 };

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Unread;

static void read_bytes(png_structp png, png_bytep into, size_t size)
{
    Unread *unread = png_get_io_ptr(png);
    if (size > unread->size)
        png_error(png, "cut short");
    memcpy(into, unread->bytes, size);
    *unread = (Unread){unread->bytes + size, unread->size - size};
}

static void on_error(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static const char *read_pixels(png_structp png, png_infop info, Bitmap *bitmap)
{
    /* Skips all but the pixels. libpng's simple interface would unpack every compressed comment,
     * and a small file can hold gigabytes of those. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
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
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    if (!info)
        abort(); /* out of memory */
    Unread unread = {bytes, size};
    png_set_read_fn(png, &unread, read_bytes);
    const char *cause = try_reading(png, info, bitmap);
    png_destroy_read_struct(&png, &info, NULL);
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
