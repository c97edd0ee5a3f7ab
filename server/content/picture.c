#include "content/picture.h"

#include <string.h>

#include "base/memory.h"
#include "image/decoder.h"

enum { PICTURE_PIXELS_MAX = 100000000, RED_TO_BLUE = 3, PIXEL_SIZE = 4 };

typedef struct {
    const Buffer *bytes;
    Totals *totals;
    int32_t width, height;

    PicturePart part; /* to look at; if it is empty, no pixels are converted */
    uint8_t *row;
    uint8_t colour[RED_TO_BLUE]; /* of the last pixel that showed */
    bool shows, varies, has_opaque;
} Scan;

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
    png_read_info(png, info);
    scan->width = (int32_t)png_get_image_width(png, info);
    scan->height = (int32_t)png_get_image_height(png, info);
    if ((int64_t)scan->width * scan->height > PICTURE_PIXELS_MAX)
        return "has more than 100 million pixels";
    const char *excess =
        totals_spend(scan->totals, TOTAL_PIXELS, (size_t)scan->width * (size_t)scan->height);
    if (excess)
        return excess;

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
    Decoder decoder;
    decoder_open(&decoder, scan->bytes->bytes, scan->bytes->size);
    const char *failure = read_rows(scan, decoder.png, decoder.info);
    decoder_close(&decoder);
    free(scan->row);
    return failure;
}

const char *picture_check(const Buffer *png, Totals *totals, int32_t *width, int32_t *height)
{
    Scan scan = {.bytes = png, .totals = totals};
    const char *failure = run_scan(&scan);
    *width = scan.width;
    *height = scan.height;
    return failure;
}

bool picture_is_plain(const Buffer *png, Totals *totals, PicturePart part)
{
    Scan scan = {.bytes = png, .totals = totals, .part = part};
    return !run_scan(&scan) && !(scan.varies && scan.has_opaque);
}
