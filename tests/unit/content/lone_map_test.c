#include <fnmatch.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "content/load.h"
#include "unit.h"

#define TINY SOURCE_DIR "/tests/fixtures/pack"
#define OBJECT(class, name, x, y)                                                                  \
    "<object type='" class "' name='" name "' x='" #x "' y='" #y "' width='1' height='1'/>"

static const Content *load_map(const char *path, Faults *faults)
{
    return content_load(&(ContentSources){(const char *const[]){TINY}, 1, .lone_map = path},
                        faults);
}

/* In `picture`, `#` is a wall, `.` is drawn ground and a space is bare. Tiles are one pixel. */
static const Content *load_drawn(int width, const char *picture, const char *objects,
                                 Faults *faults)
{
    char path[] = "/tmp/tilehold-XXXXXX.tmx";
    FILE *file = fdopen(mkstemps(path, (int)strlen(".tmx")), "w");
    int height = (int)strlen(picture) / width;
    fprintf(file,
            "<map orientation='orthogonal' width='%d' height='%d' tilewidth='1' tileheight='1'>"
            "<tileset firstgid='1' name='tiles' tilewidth='1' tileheight='1' tilecount='256' "
            "columns='16'>"
            "<image source='" TINY "/tile.png' width='16' height='16'/>"
            "<tile id='1'><properties><property name='collides' value='true'/></properties></tile>"
            "</tileset><layer name='Ground' width='%d' height='%d'><data>",
            width, height, width, height);
    for (const char *tile = picture; *tile; tile++)
        fprintf(file, "<tile gid='%d'/>", (*tile != ' ') + (*tile == '#'));
    fprintf(file, "</data></layer><objectgroup name='Things'>%s</objectgroup></map>", objects);
    fclose(file);
    const Content *content = load_map(path, faults);
    unlink(path);
    return content;
}

START_TEST(a_lone_map_is_the_only_zone_and_keeps_what_it_can_use)
{
    Faults faults = {0};
    const Content *content = load_map(TINY "/maps/yard.tmx", &faults);
    const ZoneDef *zone = content->start_zone;
    ck_assert(content->zone_count == 1 && content_zone(content, "map:yard") == zone);
    ck_assert_ptr_null(content_zone(content, "tiny:yard"));
    ck_assert(zone->safe && tile_equal(zone->spawn, (Tile){1, 1}));
    ck_assert(zone->portal_count == 0 && zone->placement_count == 8);
    ck_assert_ptr_eq(content->start_items[0].item, content_item(content, "tiny:bow"));
    ck_assert_uint_eq(faults.list.count, 2); /* the portal, and the spawn that it served */
    faults_free(&faults);
    content_release(content);
}
END_TEST

/* A closet, a hall, and a bare margin that is larger than the hall. */
// clang-format off
static const char HOUSE[] = ".#.....#      "
                            "##.....#      "
                            "##.....#      ";
// clang-format on

static const struct {
    const char *objects;
    Tile start;
} STARTS[] = {
    {"", {4, 1}},
    {OBJECT("Spawn", "", 2, 0), {2, 0}},
    {OBJECT("", "Spawn Point", 3, 2), {3, 2}},
    {OBJECT("spawn", "Squirrel", 2, 0) OBJECT("", "PlayerStart", 6, 2), {6, 2}},
    {OBJECT("spawn", "in the closet", 0, 0), {4, 1}},
    {OBJECT("spawn", "start", 1, 0) OBJECT("spawn", "not in a wall", 5, 0), {5, 0}},
    {OBJECT("spawn", "off the map", 4, 50), {4, 1}},
};

START_TEST(the_start_is_a_usable_spawn_or_the_middle_of_what_is_drawn)
{
    Faults faults = {0};
    const Content *content = load_drawn(14, HOUSE, STARTS[_i].objects, &faults);
    ck_assert_int_eq(content->start_zone->spawn.x, STARTS[_i].start.x);
    ck_assert_int_eq(content->start_zone->spawn.y, STARTS[_i].start.y);
    faults_free(&faults);
    content_release(content);
}
END_TEST

START_TEST(only_a_map_with_no_open_tile_is_refused)
{
    Faults faults = {0};
    const Content *content = load_drawn(3, "# #", "", &faults);
    ck_assert(tile_equal(content->start_zone->spawn, (Tile){1, 0}));
    content_release(content);

    ck_assert_ptr_null(load_drawn(3, "###", "", &faults));
    ck_assert_str_eq(faults.list.items[0].cause,
                     "every tile is a wall, so there is nowhere to start");
    faults_free(&faults);
}
END_TEST

START_TEST(hundreds_of_strange_objects_give_a_few_warnings)
{
    Buffer objects = {0};
    for (int i = 0; i < 300; i++) {
        char *some = mem_format(OBJECT("coin", "", 2, 0) OBJECT("monster", "rat", 1, 0)
                                    OBJECT("npc", "guard%d", 2, 0),
                                i);
        buffer_append(&objects, some, strlen(some));
        free(some);
    }
    buffer_append(&objects, "", 1);
    Faults faults = {0};
    const Content *content = load_drawn(14, HOUSE, (const char *)objects.bytes, &faults);
    ck_assert_uint_eq(content->start_zone->placement_count, 0);
    ck_assert_uint_eq(faults.list.count, 11);
    ck_assert_ptr_nonnull(strstr(faults.list.items[0].place, "and 299 more"));
    ck_assert_str_eq(faults.list.items[1].cause, "is in a wall");
    ck_assert_str_eq(faults.list.items[10].cause, "and 292 more warnings about objects");
    buffer_free(&objects);
    faults_free(&faults);
    content_release(content);
}
END_TEST

static int samples_started;

static int start_on_sample(const char *path, const struct stat *status, int type)
{
    (void)status, (void)type;
    if (fnmatch("*.@(tmx|tmj|json)", path, FNM_EXTMATCH) != 0)
        return 0;
    char *expectation = mem_format("%.*s.expect.json", (int)(strrchr(path, '.') - path), path);
    if (access(expectation, F_OK) == 0) { /* Only maps have one. */
        Faults faults = {0};
        const Content *content = load_map(path, &faults);
        const ZoneDef *zone = content ? content->start_zone : NULL;
        ck_assert_msg(zone ? grid_is_open(zone->grid, zone->spawn)
                           : !!strstr(faults.list.items[0].cause, "orientation"),
                      "%s", path);
        samples_started += zone != NULL;
        content_release(content);
        faults_free(&faults);
    }
    free(expectation);
    return 0;
}

START_TEST(every_orthogonal_sample_map_gets_an_open_start)
{
    char *folder = mem_format("%s/tiled", getenv("TEST_SAMPLES"));
    ck_assert_int_eq(ftw(folder, start_on_sample, 8), 0);
    ck_assert_int_gt(samples_started, 0);
    free(folder);
}
END_TEST

void add_tests(TCase *tests)
{
    if (getenv("TEST_SAMPLES"))
        tcase_add_test(tests, every_orthogonal_sample_map_gets_an_open_start);
    tcase_add_test(tests, a_lone_map_is_the_only_zone_and_keeps_what_it_can_use);
    tcase_add_loop_test(tests, the_start_is_a_usable_spawn_or_the_middle_of_what_is_drawn, 0,
                        COUNT_OF(STARTS));
    tcase_add_test(tests, only_a_map_with_no_open_tile_is_refused);
    tcase_add_test(tests, hundreds_of_strange_objects_give_a_few_warnings);
}
