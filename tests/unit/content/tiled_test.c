#include <stdio.h>
#include <string.h>
#include <unistd.h>
#define ZLIB_CONST
#include <zlib.h>

#include "base/rng.h"
#include "content/tiled/tiled.h"
#include "unit.h"

#define FIXTURES SOURCE_DIR "/tests/fixtures/maps"

static const Files ANYWHERE = {0};

static const char *const ENCODINGS[] = {
    "csv.tmx",   "elements.tmx", "base64.tmx", "zlib.tmx", "gzip.tmx", "zstd.tmx",
    "array.tmj", "base64.tmj",   "zlib.tmj",   "gzip.tmj", "zstd.tmj", "old.json",
};

static TiledMap *load(const char *folder, const char *name)
{
    Faults faults = {0};
    char *path = files_join(folder, name);
    TiledMap *map = tiled_load(&ANYWHERE, path, &faults);
    faults_print(&faults);
    ck_assert_uint_eq(faults.list.count, 0);
    free(path);
    return map;
}

/* `#` is a wall, and `~` one that can be seen across. */
static void assert_walls(const TiledMap *map, const char *const *rows, int32_t height)
{
    ck_assert_int_eq(map->height, height);
    for (int32_t y = 0; y < height; y++) {
        char row[32] = "";
        for (int32_t x = 0; x < map->width; x++)
            row[x] = ".~?#"[map->cells[y * map->width + x]];
        ck_assert_msg(strcmp(row, rows[y]) == 0, "row %d is %s, not %s", y, row, rows[y]);
    }
}

static const TiledObject *object_named(const TiledMap *map, const char *name)
{
    for (size_t i = 0; i < map->object_count; i++)
        if (strcmp(map->objects[i].name, name) == 0)
            return &map->objects[i];
    ck_abort_msg("there is no %s", name);
}

static void assert_covers(const TiledObject *object, Tile first, Tile last)
{
    ck_assert_msg(tile_equal(object->first, first) && tile_equal(object->last, last),
                  "it covers %d, %d to %d, %d", object->first.x, object->first.y, object->last.x,
                  object->last.y);
}

/* Returns the first chunk's bytes. */
static Buffer first_chunk(TiledMap *map)
{
    AssetSet *assets = asset_set_create();
    Faults faults = {0};
    const char *url = tiled_publish(map, &ANYWHERE, assets, FAULT_ERROR, &faults);
    ck_assert_uint_eq(faults.list.count, 0);

    Buffer scratch = {0};
    Asset asset;
    ck_assert(asset_set_find(assets, url, &scratch, &asset));
    char text[4096] = "";
    z_stream stream = {.next_in = asset.bytes,
                       .avail_in = (uInt)asset.size,
                       .next_out = (Bytef *)text,
                       .avail_out = sizeof text - 1};
    inflateInit2(&stream, MAX_WBITS + 16);
    ck_assert_int_eq(inflate(&stream, Z_FINISH), Z_STREAM_END);
    inflateEnd(&stream);
    json_t *manifest = json_loads(text, 0, NULL);

    static const char *const NAMES[] = {"", "1", "-1", "00", "0/", "0x0", "99999999999", "0"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        char *path =
            mem_format("%s%s", json_string_value(json_object_get(manifest, "chunks")), NAMES[i]);
        ck_assert(asset_set_find(assets, path, &scratch, &asset) == (strcmp(NAMES[i], "0") == 0));
        free(path);
    }
    json_decref(manifest);
    asset_set_destroy(assets);
    return scratch;
}

START_TEST(every_encoding_gives_the_same_map)
{
    TiledMap *map = load(FIXTURES "/encodings", ENCODINGS[_i]);
    ck_assert_uint_eq(map->tile_layer_count, 1);
    ck_assert_str_eq(map->tile_layers[0].name, "Ground & pond");
    ck_assert_uint_eq(map->tile_layers[0].nonempty, 13);
    ck_assert_uint_eq(map->blocked_count, 4);
    assert_walls(map, (const char *[]){".#...", ".~~..", ".#..."}, 3);
    ck_assert(tiled_is_drawn(map, (Tile){1, 0}));
    ck_assert(!tiled_is_drawn(map, (Tile){2, 0}));
    ck_assert(!tiled_is_drawn(map, (Tile){5, 0}));

    TiledMap *plain = load(FIXTURES "/encodings", ENCODINGS[0]);
    Buffer chunk = first_chunk(map);
    Buffer plain_chunk = first_chunk(plain);
    ck_assert_uint_eq(chunk.size, plain_chunk.size);
    ck_assert_mem_eq(chunk.bytes, plain_chunk.bytes, chunk.size);
    buffer_free(&chunk);
    buffer_free(&plain_chunk);
    tiled_destroy(plain);
    tiled_destroy(map);
}
END_TEST

START_TEST(walls_come_from_tiles_layers_and_objects_of_any_shape)
{
    static const char *const ROWS[] = {
        "#.~#.#.~~..#", /* tiles, then layers, then a tall tile's shape */
        "...........#", /* the tall tile's own cell */
        "##.~~.#.....", /* rectangles: on the grid, off it and low, and turned */
        "......#.###.", /* a line along the grid */
        ".#..........", /* a point on a collision layer */
        "#....#######", /* a triangle and an ellipse */
        "##...#######", "###..#######", "####.#######",
    };
    TiledMap *map = load(FIXTURES, "walls.tmx");
    assert_walls(map, ROWS, COUNT_OF(ROWS));
    ck_assert(map->objects[0].is_scenery);
    ck_assert(!map->objects[5].is_scenery);
    tiled_destroy(map);
}
END_TEST

START_TEST(an_area_does_not_take_the_slivers_round_it)
{
    TiledMap *map = load(FIXTURES, "walls.tmx");
    assert_covers(object_named(map, "by hand"), (Tile){4, 4}, (Tile){4, 4});
    tiled_destroy(map);
}
END_TEST

START_TEST(an_infinite_map_starts_at_its_top_left_chunk)
{
    TiledMap *map = load(FIXTURES, "infinite.tmx");
    ck_assert_int_eq(map->width, 48);
    ck_assert_int_eq(map->height, 32);
    ck_assert_uint_eq(map->tile_layers[0].nonempty, 512);
    ck_assert_uint_eq(map->tile_layers[1].nonempty, 0);
    ck_assert_uint_eq(map->cells[2 * 48 + 1], CELL_BLOCKED | CELL_OPAQUE);
    ck_assert_uint_eq(map->cells[16 * 48 + 32], CELL_BLOCKED);
    ck_assert(!tiled_is_drawn(map, (Tile){16, 0}));
    assert_covers(object_named(map, "start"), (Tile){2, 1}, (Tile){2, 1});
    tiled_destroy(map);
}
END_TEST

START_TEST(an_object_inherits_from_its_template_and_tile)
{
    TiledMap *map = load(FIXTURES, "objects.tmj");
    const TiledObject *gate = object_named(map, "gate");
    ck_assert(tiled_is_class(gate, "portal") && gate->on_map && !gate->is_scenery);
    assert_covers(gate, (Tile){2, 7}, (Tile){3, 7});
    ck_assert_uint_eq(gate->property_count, 2);
    ck_assert_str_eq(tiled_property(gate, "zone"), "cave");
    ck_assert_str_eq(tiled_property(gate, "spawn"), "back door");
    ck_assert_ptr_null(tiled_property(gate, "safe"));

    const TiledObject *box = object_named(map, "box");
    ck_assert(tiled_is_class(box, "crate") && box->is_scenery);
    assert_covers(box, (Tile){0, 0}, (Tile){1, 1});
    ck_assert_str_eq(tiled_property(box, "weight"), "3");

    const TiledObject *start = object_named(map, "start");
    ck_assert(tiled_is_class(start, "spawn"));
    ck_assert_str_eq(tiled_property(start, "safe"), "true");
    ck_assert_str_eq(start->place, "layer \"Things\", object 11 \"start\"");

    const TiledObject *lost = object_named(map, "lost");
    ck_assert(!lost->on_map);
    assert_covers(lost, (Tile){0, 7}, (Tile){0, 7});
    tiled_destroy(map);
}
END_TEST

START_TEST(capsules_and_points_are_shapes_and_replace_a_templates)
{
    static const char *const ROWS[] = {
        "..##########..", ".############.", "##############", "##############", "##############",
        "##############", "##############", "##############", ".############.", "..##########..",
        "..............", "#...###.....~.", "....###.......", "....###.......",
    };
    TiledMap *map = load(FIXTURES, "versions/shapes.tmx");
    assert_walls(map, ROWS, COUNT_OF(ROWS));
    tiled_destroy(map);
}
END_TEST

START_TEST(properties_may_lack_a_value_or_have_the_old_form_in_a_template)
{
    TiledMap *map = load(FIXTURES, "versions/shapes.tmx");
    ck_assert_str_eq(tiled_property(object_named(map, "water"), "elevation"), "0");
    ck_assert_str_eq(tiled_property(object_named(map, "water"), "safe"), "false");
    ck_assert_pstr_eq(tiled_property(object_named(map, "point"), "words"), "Keep out");
    tiled_destroy(map);
}
END_TEST

START_TEST(an_infinite_layer_without_chunks_lies_at_its_start)
{
    TiledMap *map = load(FIXTURES, "versions/started.tmj");
    assert_walls(map, (const char *[]){"#...", "...#"}, 2);
    tiled_destroy(map);
}
END_TEST

START_TEST(a_map_in_a_pack_reads_nothing_outside_it)
{
    Faults faults = {0};
    const Files files = {.root = FIXTURES "/encodings"};
    ck_assert_ptr_null(tiled_load(&files, FIXTURES "/encodings/csv.tmx", &faults));
    ck_assert_ptr_nonnull(strstr(faults.list.items[0].cause, "tiles.tsx is outside"));
    faults_free(&faults);

    /* This one's tileset is embedded, so only its image is outside. */
    TiledMap *map = tiled_load(&files, FIXTURES "/encodings/old.json", &faults);
    AssetSet *assets = asset_set_create();
    ck_assert_ptr_nonnull(tiled_publish(map, &files, assets, FAULT_WARNING, &faults));
    ck_assert_uint_eq(faults.list.count, 1);
    ck_assert_uint_eq(faults.error_count, 0);
    ck_assert_str_eq(faults.list.items[0].place, "tileset \"tiles\"");
    ck_assert_ptr_nonnull(strstr(faults.list.items[0].cause, "tiles.png is outside"));
    asset_set_destroy(assets);
    tiled_destroy(map);
    faults_free(&faults);
}
END_TEST

static const char *const DAMAGED[] = {
    "walls.tmx",          "flips.tmx",          "groups.tmx",
    "infinite.tmx",       "objects.tmj",        "oblong.tmj",
    "encodings/old.json", "encodings/zstd.tmj", "encodings/elements.tmx",
};

/* Mostly changes a digit or a letter, as that leaves the syntax whole. */
static void damage(Buffer *bytes, Rng *rng)
{
    static const char *const KINDS[] = {"0123456789-e.", "abcdefghijklmnopqrstuvwxyz",
                                        "<>/\"[]{},:"};
    for (int32_t left = rng_between(rng, 1, 4); left; left--) {
        const char *kind = KINDS[rng_between(rng, 0, 8) / 4];
        uint8_t *at = bytes->bytes + rng_between(rng, 0, (int32_t)bytes->size - 1);
        at += strcspn((const char *)at, kind);
        if (*at)
            *at = (uint8_t)kind[rng_between(rng, 0, (int32_t)strlen(kind) - 1)];
    }
}

START_TEST(a_damaged_map_is_either_read_or_refused_with_a_reason)
{
    char folder[] = "/tmp/tilehold-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(folder));
    char *parts = files_join(folder, "parts");
    char *source = files_join(FIXTURES, DAMAGED[_i]);
    char *copy = files_join(folder, "map");
    ck_assert_int_eq(symlink(FIXTURES "/parts", parts), 0);

    Buffer bytes = {0};
    for (uint64_t seed = 0; seed < 200; seed++) {
        ck_assert_ptr_null(files_read(&ANYWHERE, source, 1, &bytes));
        char *climb = strstr((char *)bytes.bytes, "..");
        if (climb)
            climb[1] = '/';
        Rng rng = rng_seeded(seed);
        damage(&bytes, &rng);
        FILE *file = fopen(copy, "w");
        fwrite(bytes.bytes, 1, bytes.size, file);
        fclose(file);

        Faults faults = {0};
        TiledMap *map = tiled_load(&ANYWHERE, copy, &faults);
        ck_assert_msg(!map == (faults.error_count > 0), "seed %d", (int)seed);
        AssetSet *assets = asset_set_create();
        if (map)
            ck_assert_ptr_nonnull(tiled_publish(map, &ANYWHERE, assets, FAULT_WARNING, &faults));
        asset_set_destroy(assets);
        tiled_destroy(map);
        faults_free(&faults);
    }
    buffer_free(&bytes);
    ck_assert_int_eq(unlink(copy) || unlink(parts) || rmdir(folder), 0);
    free(copy);
    free(source);
    free(parts);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_encoding_gives_the_same_map, 0, COUNT_OF(ENCODINGS));
    tcase_add_test(tests, walls_come_from_tiles_layers_and_objects_of_any_shape);
    tcase_add_test(tests, an_area_does_not_take_the_slivers_round_it);
    tcase_add_test(tests, an_infinite_map_starts_at_its_top_left_chunk);
    tcase_add_test(tests, an_object_inherits_from_its_template_and_tile);
    tcase_add_test(tests, capsules_and_points_are_shapes_and_replace_a_templates);
    tcase_add_test(tests, properties_may_lack_a_value_or_have_the_old_form_in_a_template);
    tcase_add_test(tests, an_infinite_layer_without_chunks_lies_at_its_start);
    tcase_add_test(tests, a_map_in_a_pack_reads_nothing_outside_it);
    tcase_add_loop_test(tests, a_damaged_map_is_either_read_or_refused_with_a_reason, 0,
                        COUNT_OF(DAMAGED));
}
