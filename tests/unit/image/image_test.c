#include <png.h>
#include <stdio.h>
#include <stdlib.h>

#include "image/image.h"
#include "unit.h"

enum { SIDE = 9 };

/* Four bits a pixel, of which only the third colour is clear. Pixel (x, y) has colour (x + y) % 3.
 */
static void write_palette_png(FILE *file, int interlace)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, SIDE, SIDE, 4, PNG_COLOR_TYPE_PALETTE, interlace, 0, 0);
    png_set_PLTE(png, info, (const png_color[]){{10, 1, 2}, {20, 1, 2}, {30, 1, 2}}, 3);
    png_set_tRNS(png, info, (const png_byte[]){255, 255, 0}, 3, NULL);
    png_set_gAMA(png, info, 1);

    png_byte pixels[SIDE][SIDE], *rows[SIDE];
    for (int y = 0; y < SIDE; y++) {
        rows[y] = pixels[y];
        for (int x = 0; x < SIDE; x++)
            pixels[y][x] = (png_byte)((x + y) % 3);
    }
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
}

START_TEST(a_palette_gives_its_very_colours_interlaced_or_not)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&bytes, &size);
    write_palette_png(file, _i);
    fclose(file);

    Bitmap bitmap;
    ck_assert_ptr_null(image_decode_png((const uint8_t *)bytes, size, &bitmap));
    for (int32_t at = 0; at < SIDE * SIDE; at++) {
        int32_t colour = (at % SIDE + at / SIDE) % 3;
        Pixel expected = {(uint8_t)(10 + 10 * colour), 1, 2, colour == 2 ? 0 : 255};
        ck_assert_mem_eq(&bitmap.pixels[at], &expected, sizeof expected);
    }
    free(bitmap.pixels);
    free(bytes);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_palette_gives_its_very_colours_interlaced_or_not,
                        PNG_INTERLACE_NONE, PNG_INTERLACE_LAST);
}
