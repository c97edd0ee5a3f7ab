#include "content/picture.h"

#include <png.h>
#include <string.h>

#include "base/memory.h"

enum { PICTURE_PIXELS_MAX = 100000000, RED_TO_BLUE = 3, PIXEL_SIZE = 4 };

typedef struct {
    const Buffer *bytes;
    size_t offset;
    int32_t width, height;

    PicturePart part; /* to look at; if it is empty, no pixels are converted */
    uint8_t *row;
    uint8_t colour[RED_TO_BLUE]; /* of the last pixel that showed */
    bool shows, varies, has_opaque;
} Scan;

static void on_error(png_struct *png, const char *message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void on_warning(png_struct *png, const char *message)
{
    (void)png, (void)message;
}

static void feed(png_struct *png, png_byte *out, size_t size)
{
    Scan *scan = png_get_io_ptr(png);
    if (size > scan->bytes->size - scan->offset)
        png_error(png, "it ends early");
    memcpy(out, scan->bytes->bytes + scan->offset, size);
    scan->offset += size;
}

static void look_at_row(Scan *scan, png_struct *png)
{
    /* A pass over an interlaced image sets only some pixels, so the rest must not show. */
    memset(scan->row, 0, (size_t)scan->width * PIXEL_SIZE);
    png_read_row(png, scan->row, NULL);
    for (int64_t x = scan->part.x; x < scan->part.x + scan->part.width && x < scan->width; x++) {
        const uint8_t *pixel = scan->row + x * PIXEL_SIZE;
        uint8_t alpha = pixel[RED_TO_BLUE];
        if (!alpha)
            continue;
        scan->varies |= scan->shows && memcmp(scan->colour, pixel, RED_TO_BLUE) != 0;
        scan->has_opaque |= alpha == UINT8_MAX;
        scan->shows = true;
        memcpy(scan->colour, pixel, RED_TO_BLUE);
    }
}

static const char *read_rows(Scan *scan, png_struct *png, png_info *info)
{
    if (setjmp(png_jmpbuf(png)))
        return "is a damaged PNG";
    png_set_read_fn(png, scan, feed);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* Skips its metadata. */
    png_read_info(png, info);
    scan->width = (int32_t)png_get_image_width(png, info);
    scan->height = (int32_t)png_get_image_height(png, info);
    if ((int64_t)scan->width * scan->height > PICTURE_PIXELS_MAX)
        return "has more than 100 million pixels";

    if (scan->part.height) {
        png_set_expand(png);
        png_set_strip_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
        scan->row = mem_alloc((size_t)scan->width, PIXEL_SIZE);
    }
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (int32_t y = 0; y < scan->height; y++)
            if (y >= scan->part.y && y < scan->part.y + scan->part.height)
                look_at_row(scan, png);
            else
                png_read_row(png, NULL, NULL);
    png_read_end(png, NULL);
    return NULL;
}

static const char *run_scan(Scan *scan)
{
    png_struct *png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, on_warning);
    png_info *info = png_create_info_struct(png);
    if (!info)
        abort(); /* out of memory */
    const char *failure = read_rows(scan, png, info);
    png_destroy_read_struct(&png, &info, NULL);
    free(scan->row);
    return failure;
}

const char *picture_check(const Buffer *png, int32_t *width, int32_t *height)
{
    Scan scan = {.bytes = png};
    const char *failure = run_scan(&scan);
    *width = scan.width;
    *height = scan.height;
    return failure;
}

bool picture_is_plain(const Buffer *png, PicturePart part)
{
    Scan scan = {.bytes = png, .part = part};
    return !run_scan(&scan) && !(scan.varies && scan.has_opaque);
}
