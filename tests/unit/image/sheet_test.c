#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "image/canvas.h"
#include "limit.h"
#include "unit.h"

static const Pixel RED = {255, 0, 0, 255}, BLUE = {0, 0, 255, 255}, CLEAR = {0};

static bool has(const Sheet *sheet, int32_t x, int32_t y, Pixel expected)
{
    Pixel pixel = bitmap_at(&sheet->bitmap, x, y);
    return memcmp(&pixel, &expected, sizeof pixel) == 0;
}

START_TEST(rows_and_columns_are_put_in_our_order)
{
    Canvas canvas = canvas_create(LAYOUT_RM2000, 3, 12, 12);
    for (int32_t row = 0; row < FACINGS; row++)
        for (int32_t column = 0; column < 3; column++)
            canvas_paint(&canvas, column, row, (Patch){0, 0, 12, 12},
                         (Pixel){(uint8_t)column, (uint8_t)row, 0, 255});
    Sheet sheet = canvas_finish(&canvas);

    const uint8_t columns[] = {1, 0, 1, 2, 1}, rows[] = {2, 3, 1, 0};
    ck_assert_int_eq(sheet.bitmap.width / 5, 12);
    for (int32_t row = 0; row < FACINGS; row++)
        for (int32_t column = 0; column < 5; column++)
            ck_assert(
                has(&sheet, column * 12, row * 12, (Pixel){columns[column], rows[row], 0, 255}));
    sheet_free(&sheet);
}
END_TEST

START_TEST(frames_keep_their_centre_line_and_stand_on_the_lowest_pixel)
{
    Canvas canvas = canvas_create(LAYOUT_VX, 3, 40, 60);
    canvas_paint_all(&canvas, (Patch){20, 30, 9, 10}, RED);
    canvas_paint(&canvas, 1, FACING_UP, (Patch){20, 40, 1, 2}, BLUE);
    Sheet sheet = canvas_finish(&canvas);

    ck_assert_int_eq(sheet.bitmap.height / FACINGS, 18);
    ck_assert(has(&sheet, 8, 15, CLEAR) && has(&sheet, 9, 15, RED) && has(&sheet, 17, 6, RED));
    ck_assert(has(&sheet, 9, 16, CLEAR) && has(&sheet, 9, FACINGS * 18 - 1, BLUE));
    sheet_free(&sheet);
}
END_TEST

START_TEST(nothing_hides_in_clear_pixels_and_faint_ones_are_kept)
{
    const Pixel faint = {10, 20, 30, 40};
    Canvas canvas = canvas_create(LAYOUT_XP, 4, 16, 16);
    canvas_paint_all(&canvas, (Patch){0, 0, 16, 16}, (Pixel){1, 2, 3, 0});
    canvas_paint_all(&canvas, (Patch){0, 0, 1, 1}, faint);
    Sheet sheet;
    ck_assert(!sheet_make(&canvas.bitmap, &canvas.arrangement, 0, &sheet));

    canvas_paint_all(&canvas, (Patch){8, 15, 1, 1}, RED);
    sheet = canvas_finish(&canvas);
    ck_assert(has(&sheet, 0, 0, faint) && has(&sheet, 1, 0, CLEAR));

    Bitmap decoded;
    ck_assert_ptr_null(image_decode_png(sheet.png.bytes, sheet.png.size, &decoded));
    ck_assert_mem_eq(decoded.pixels, sheet.bitmap.pixels, sizeof(Pixel) * 80 * 64);
    free(decoded.pixels);
    sheet_free(&sheet);
}
END_TEST

static Sheet enlarged(int32_t by)
{
    Canvas canvas = canvas_create(LAYOUT_VX, 3, 24 * by, 32 * by);
    canvas_paint_all(&canvas, (Patch){5 * by, 3 * by, 14 * by, 27 * by}, RED);
    canvas_paint_all(&canvas, (Patch){9 * by, 8 * by, by, by}, BLUE);
    return canvas_finish(&canvas);
}

START_TEST(enlarged_pixel_art_is_shrunk_back_exactly)
{
    Sheet original = enlarged(1), shrunk = enlarged(7);
    ck_assert_uint_eq(shrunk.png.size, original.png.size);
    ck_assert_mem_eq(shrunk.png.bytes, original.png.bytes, original.png.size);
    sheet_free(&original);
    sheet_free(&shrunk);
}
END_TEST

START_TEST(a_figure_is_shrunk_only_past_the_largest_frame)
{
    int32_t side = (int32_t)limit("A stored frame", 0) + _i;
    Canvas canvas = canvas_create(LAYOUT_VX, 3, side, side);
    canvas_paint_all(&canvas, (Patch){0, 0, side, side}, RED);
    canvas_paint_all(&canvas, (Patch){1, 1, 1, 1}, (Pixel){0, 0, 255, 255});
    Sheet sheet = canvas_finish(&canvas);
    ck_assert_int_eq(sheet.bitmap.height / FACINGS < side, _i);
    sheet_free(&sheet);
}
END_TEST

START_TEST(a_large_painting_is_shrunk_with_no_dark_edge)
{
    Canvas canvas = canvas_create(LAYOUT_VX, 3, 130, 130);
    canvas_paint_all(&canvas, (Patch){1, 1, 129, 129}, RED);
    Sheet sheet = canvas_finish(&canvas);
    ck_assert_int_eq(sheet.bitmap.height / FACINGS, 65);
    ck_assert(has(&sheet, 0, 1, (Pixel){255, 0, 0, 128}) && has(&sheet, 64, 64, RED));
    sheet_free(&sheet);
}
END_TEST

START_TEST(noise_is_shrunk_until_it_fits)
{
    Rng rng = rng_seeded(1);
    Canvas canvas = canvas_create(LAYOUT_TILEHOLD, 9, 64, 64);
    uint8_t *bytes = (uint8_t *)canvas.bitmap.pixels;
    for (size_t i = 0; i < sizeof(Pixel) * 9 * 64 * FACINGS * 64; i++)
        bytes[i] = (uint8_t)rng_between(&rng, 0, 255);
    Sheet sheet = canvas_finish(&canvas);
    ck_assert_int_le((int64_t)sheet.png.size, limit("A stored sheet", 0));
    ck_assert_int_eq(sheet.bitmap.width / 9, 32);
    sheet_free(&sheet);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, rows_and_columns_are_put_in_our_order);
    tcase_add_test(tests, frames_keep_their_centre_line_and_stand_on_the_lowest_pixel);
    tcase_add_test(tests, nothing_hides_in_clear_pixels_and_faint_ones_are_kept);
    tcase_add_test(tests, enlarged_pixel_art_is_shrunk_back_exactly);
    tcase_add_loop_test(tests, a_figure_is_shrunk_only_past_the_largest_frame, 0, 2);
    tcase_add_test(tests, a_large_painting_is_shrunk_with_no_dark_edge);
    tcase_add_test(tests, noise_is_shrunk_until_it_fits);
}
