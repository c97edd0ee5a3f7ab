#include "image/canvas.h"
#include "image/fingerprint.h"
#include "unit.h"

static const Pixel SKIN = {240, 200, 160, 255}, BROWN = {110, 60, 50, 255},
                   BLUE = {40, 100, 160, 255}, GREEN = {60, 130, 70, 255};

static Canvas person(int32_t scale)
{
    Canvas canvas = canvas_create(LAYOUT_VX, 3, 32 * scale, 32 * scale);
    canvas_paint_all(&canvas, (Patch){10 * scale, 4 * scale, 12 * scale, 24 * scale}, SKIN);
    canvas_paint_all(&canvas, (Patch){10 * scale, 4 * scale, 12 * scale, 4 * scale}, BROWN);
    canvas_paint_all(&canvas, (Patch){9 * scale, 14 * scale, 14 * scale, 9 * scale}, BLUE);
    return canvas;
}

static Fingerprint finish(Canvas canvas)
{
    Sheet sheet = canvas_finish(&canvas);
    Fingerprint print = fingerprint_of(&sheet.bitmap);
    sheet_free(&sheet);
    return print;
}

static int32_t distance_from_person(Canvas canvas)
{
    Fingerprint original = finish(person(1)), other = finish(canvas);
    return fingerprint_distance(&original, &other);
}

static int32_t distance_with(Patch patch, Pixel colour)
{
    Canvas canvas = person(1);
    canvas_paint_all(&canvas, patch, colour);
    return distance_from_person(canvas);
}

START_TEST(only_the_very_pixels_are_the_same)
{
    ck_assert_int_eq(distance_from_person(person(1)), FINGERPRINT_SAME);
    ck_assert_int_gt(distance_with((Patch){12, 16, 1, 1}, (Pixel){41, 100, 160, 255}),
                     FINGERPRINT_SAME);
}
END_TEST

START_TEST(a_few_pixels_or_another_size_leave_it_near)
{
    ck_assert_int_le(distance_with((Patch){12, 16, 2, 2}, SKIN), FINGERPRINT_NEAR);
    ck_assert_int_le(distance_from_person(person(2)), FINGERPRINT_NEAR);

    /* A dot in a corner moves the edges of every stored frame. */
    Canvas dotted = person(1);
    canvas_paint(&dotted, 0, 0, (Patch){0, 31, 1, 1}, GREEN);
    ck_assert_int_le(distance_from_person(dotted), FINGERPRINT_NEAR);
}
END_TEST

START_TEST(other_hair_or_clothes_on_the_same_body_are_not)
{
    ck_assert_int_gt(distance_with((Patch){9, 14, 14, 9}, GREEN), FINGERPRINT_NEAR);
    ck_assert_int_gt(distance_with((Patch){8, 6, 3, 8}, BROWN), FINGERPRINT_NEAR);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, only_the_very_pixels_are_the_same);
    tcase_add_test(tests, a_few_pixels_or_another_size_leave_it_near);
    tcase_add_test(tests, other_hair_or_clothes_on_the_same_body_are_not);
}
