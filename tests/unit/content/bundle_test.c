#include <string.h>

#include "content/same_map.h"
#include "content/tiled/bundle.h"
#include "limit.h"
#include "unit.h"

#define PARTS SOURCE_DIR "/tests/fixtures/maps/parts/"

START_TEST(every_map_is_the_same_in_a_bundle_and_needs_nothing_else)
{
    json_t *paths = every_map();
    for (size_t i = 0; i < json_array_size(paths); i++) {
        const char *path = json_string_value(json_array_get(paths, i));
        Faults faults = {0};
        Bundle bundle = {&(Files){0}, "", .pack = "mine", .faults = &faults};
        if (bundle_make(&bundle, path)) {
            archive_put_json(bundle.files, "maps/copy.tmj", bundle.map);
            Files files = {.archive = bundle.files};
            TiledMap *copy = must_load_map(&files, "maps/copy.tmj");
            assert_same_map(path, bundle.original, copy);
            tiled_publish(copy, &files, bundle.images, FAULT_ERROR, &faults);
            ck_assert_msg(!faults.error_count, "%s lacks an image", path);
            tiled_destroy(copy);
        } else {
            /* Some samples come without their images. */
            ck_assert_msg(!files_inside(SOURCE_DIR, path), "%s", faults.list.items[0].cause);
            ck_assert_ptr_nonnull(strstr(faults.list.items[0].cause, FILE_MISSING));
        }
        bundle_free(&bundle);
        faults_free(&faults);
    }
    json_decref(paths);
}
END_TEST

static void put_part(Archive *archive, const char *path, const char *part)
{
    Buffer bytes = {0};
    ck_assert_ptr_null(files_read(&(Files){0}, part, 1, &bytes));
    archive_put(archive, path, bytes.bytes, bytes.size);
    buffer_free(&bytes);
}

/* With a tileset whose tiles have these images. Releases them. */
static void put_map(Archive *archive, json_t *images)
{
    json_t *tiles = json_array();
    for (size_t i = 0; i < json_array_size(images); i++)
        json_array_append_new(
            tiles, json_pack("{si sO}", "id", (int)i, "image", json_array_get(images, i)));
    json_t *map =
        json_pack("{ss si si si si s[{si so}]}", "orientation", "orthogonal", "width", 1, "height",
                  1, "tilewidth", 8, "tileheight", 8, "tilesets", "firstgid", 1, "tiles", tiles);
    archive_put_json(archive, "a.tmj", map);
    json_decref(map);
    json_decref(images);
}

START_TEST(namesakes_are_kept_apart_and_only_images_are_copied)
{
    Archive *archive = archive_create();
    put_part(archive, "day/a b.png", PARTS "crate.png");
    put_part(archive, "night/A B.png", PARTS "cloud.png");
    put_part(archive, "secret.png", PARTS "gate.tx");
    put_map(archive,
            json_pack("[ssss]", "day/a b.png", "night/A B.png", "day/a b.png", "secret.png"));
    Faults faults = {0};
    Bundle bundle = {&(Files){.archive = archive}, "", .pack = "mine", .faults = &faults};
    ck_assert(bundle_make(&bundle, "a.tmj"));

    ck_assert_uint_eq(archive_count(bundle.files), 2);
    ck_assert_str_eq(archive_path(bundle.files, 0), "tilesets/a_b.png");
    ck_assert_str_eq(archive_path(bundle.files, 1), "tilesets/A_B-2.png");
    ck_assert_uint_eq(faults.warning_count, 1);
    ck_assert_ptr_nonnull(strstr(faults.list.items[0].cause, "secret.png"));
    bundle_free(&bundle);
    faults_free(&faults);
    archive_destroy(archive);
}
END_TEST

START_TEST(a_bundle_follows_only_so_many_files)
{
    json_t *images = json_array();
    for (int64_t i = 0; i < limit("Files of an imported or exported map", 0) + _i; i++)
        json_array_append_new(images, json_sprintf("%d.png", (int)i));
    Archive *archive = archive_create();
    put_map(archive, images);
    Faults faults = {0};
    Bundle bundle = {&(Files){.archive = archive}, "", .pack = "mine", .faults = &faults};
    ck_assert(bundle_make(&bundle, "a.tmj") == !_i);
    ck_assert_int_eq((int)faults.error_count, _i);
    bundle_free(&bundle);
    faults_free(&faults);
    archive_destroy(archive);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_map_is_the_same_in_a_bundle_and_needs_nothing_else);
    tcase_add_test(tests, namesakes_are_kept_apart_and_only_images_are_copied);
    tcase_add_loop_test(tests, a_bundle_follows_only_so_many_files, 0, 2);
}
