#include <string.h>

#include "content/same_map.h"
#include "content/tiled/plain.h"
#include "unit.h"

#define MAP_TAG "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'"
#define SHEET "tilewidth='16' tileheight='16'><image source='a.png' width='32' height='32'/>"

typedef json_t *MakePlain(const Files *files, const char *path, const char *folder, Faults *faults);

/* `texts` holds paths and contents in turn. The first file is made plain, for the folder `out`. */
static json_t *plain_of(MakePlain *make, const char *const *texts)
{
    Archive *archive = archive_create();
    for (const char *const *text = texts; *text; text += 2)
        archive_put(archive, text[0], text[1], strlen(text[1]));
    Faults faults = {0};
    json_t *plain = make(&(Files){.archive = archive}, texts[0], "out", &faults);
    faults_print(&faults);
    ck_assert_ptr_nonnull(plain);
    archive_destroy(archive);
    return plain;
}
#define PLAIN(make, ...) plain_of(make, (const char *const[]){__VA_ARGS__, NULL})

/* `way` is like `layers/0/name`. `expected` has single quotes for double. */
static void assert_at(const json_t *root, const char *way, const char *expected)
{
    char *steps = mem_copy_text(way), *text = mem_copy_text(expected), *rest = NULL;
    for (char *step = strtok_r(steps, "/", &rest); step; step = strtok_r(NULL, "/", &rest))
        root = json_is_array(root) ? json_array_get(root, strtoul(step, NULL, 10))
                                   : json_object_get(root, step);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    json_t *wanted = json_loads(text, JSON_DECODE_ANY, NULL);
    if (!json_equal(root, wanted))
        ck_abort_msg("%s is %s", way, json_dumps(root, JSON_ENCODE_ANY));
    json_decref(wanted);
    free(steps);
    free(text);
}

START_TEST(every_map_is_the_same_once_plain_and_then_changes_no_more)
{
    json_t *paths = every_map();
    for (size_t i = 0; i < json_array_size(paths); i++) {
        const char *path = json_string_value(json_array_get(paths, i));
        Faults faults = {0};
        /* The copy is in memory, and finds what it names on the disk. */
        char *top = files_beside(path, "../../..");
        char *home = files_beside(top, "copy"), *copy_path = files_join(home, "map.tmj");
        json_t *plain = plain_map(&(Files){0}, path, home, &faults);
        Archive *archive = archive_create();
        archive_put_json(archive, "map.tmj", plain);
        Neighbour disk = {basename(top), top, NULL};
        Files files = {.root = home, .archive = archive, .neighbours = &disk, .neighbour_count = 1};

        TiledMap *original = must_load_map(&(Files){0}, path);
        TiledMap *copy = must_load_map(&files, copy_path);
        assert_same_map(path, original, copy);
        json_t *again = plain_map(&files, copy_path, home, &faults);
        ck_assert_msg(json_equal(plain, again), "%s", path);

        json_decref(again);
        json_decref(plain);
        tiled_destroy(original);
        tiled_destroy(copy);
        archive_destroy(archive);
        free(top);
        free(home);
        free(copy_path);
    }
    json_decref(paths);
}
END_TEST

START_TEST(xml_gets_the_types_and_defaults_of_json)
{
    json_t *map = PLAIN(
        plain_map, "maps/a.tmx",
        MAP_TAG "><objectgroup name='7' opacity='0.5' visible='0'>"
                "<object class='sign' x='1.5' y='2'><text wrap='1'> Mind &amp; go</text></object>"
                "<object id='4'><ellipse/><properties><property name='a' value='1'/>"
                "<property name='b' type='object' value='5'/><property name='c' type='bool'/>"
                "<property name='d' type='file' value='../x.ogg'/><property name='e' type='class'>"
                "<properties><property name='f' type='float' value='0.5'/></properties></property>"
                "</properties></object></objectgroup></map>");
    assert_at(map, "layers/0/name", "'7'");
    assert_at(map, "layers/0/opacity", "0.5");
    assert_at(map, "layers/0/visible", "false");
    assert_at(map, "layers/0/objects/0",
              "{'id': 5, 'name': '', 'type': 'sign', 'x': 1.5, 'y': 2, 'width': 0, 'height': 0,"
              "'rotation': 0, 'visible': true, 'text': {'wrap': true, 'text': ' Mind & go'}}");
    assert_at(map, "layers/0/objects/1/ellipse", "true");
    assert_at(map, "layers/0/objects/1/properties",
              "[{'name': 'a', 'type': 'string', 'value': '1'},"
              "{'name': 'b', 'type': 'object', 'value': 5},"
              "{'name': 'c', 'type': 'bool', 'value': false},"
              "{'name': 'd', 'type': 'file', 'value': '../x.ogg'},"
              "{'name': 'e', 'type': 'class', 'value': {'f': 0.5}}]");
    assert_at(map, "nextobjectid", "6");
    assert_at(map, "nextlayerid", "2");
    json_decref(map);
}
END_TEST

START_TEST(a_template_brings_its_tileset_and_yields_to_its_object)
{
    json_t *map = PLAIN(
        plain_map, "maps/a.tmx",
        MAP_TAG "><tileset firstgid='1' name='own' " SHEET "</tileset><objectgroup>"
                "<object template='../parts/a.tx'/><object template='../parts/a.tx'><properties>"
                "<property name='collides' type='bool' value='false'/></properties></object>"
                "</objectgroup></map>",
        "parts/a.tx",
        "<template><tileset firstgid='1' source='a.tsx'/><object gid='2147483650'><properties>"
        "<property name='collision' type='bool' value='true'/></properties></object></template>",
        "parts/a.tsx", "<tileset " SHEET "</tileset>");
    assert_at(map, "tilesets/0/image", "'../maps/a.png'");
    assert_at(map, "tilesets/0/tilecount", "4");
    assert_at(map, "tilesets/1", "{'firstgid': 5, 'source': '../parts/a.tsx'}");
    ck_assert_uint_eq(json_array_size(json_object_get(map, "tilesets")), 2);
    assert_at(map, "layers/0/objects/0/gid", "2147483654");
    assert_at(map, "layers/0/objects/1/properties",
              "[{'name': 'collides', 'type': 'bool', 'value': false}]");
    json_decref(map);
}
END_TEST

static const char *const TERRAINS[] = {
    ("<tileset " SHEET "<wangsets><wangset type='corner'><wangcolor name='a'/><wangcolor name='b'/>"
     "<wangtile tileid='3' wangid='0,2,0,1,0,0,0,1'/></wangset></wangsets></tileset>"),
    ("<tileset " SHEET "<wangsets><wangset><wangcornercolor name='a'/><wangcornercolor name='b'/>"
     "<wangtile tileid='3' wangid='0x10001020'/></wangset></wangsets></tileset>"),
    ("<tileset " SHEET "<terraintypes><terrain name='a'/><terrain name='b'/></terraintypes>"
     "<tile id='3' terrain='0,1,,0'/></tileset>"),
    ("{\"tilewidth\": 16, \"terrains\": [{\"name\": \"a\"}, {\"name\": \"b\"}],"
     "\"tiles\": {\"3\": {\"terrain\": [0, 1, -1, 0]}}}"),
};

START_TEST(terrains_of_any_age_become_todays)
{
    json_t *tileset = PLAIN(plain_tileset, "a.tsx", TERRAINS[_i]);
    assert_at(tileset, "wangsets/0/type", "'corner'");
    assert_at(tileset, "wangsets/0/colors/1/name", "'b'");
    assert_at(tileset, "wangsets/0/wangtiles",
              "[{'tileid': 3, 'wangid': [0, 2, 0, 1, 0, 0, 0, 1]}]");
    json_decref(tileset);
}
END_TEST

START_TEST(a_tileset_keeps_its_animations_and_properties)
{
    Faults faults = {0};
    json_t *tileset = plain_tileset(&(Files){0}, SOURCE_DIR "/tests/fixtures/maps/parts/tiles.tsx",
                                    SOURCE_DIR "/tests", &faults);
    assert_at(tileset, "image", "'fixtures/maps/parts/tiles.png'");
    assert_at(tileset, "transparentcolor", "'#ff00ff'");
    assert_at(tileset, "tiles/1/animation/0", "{'tileid': 2, 'duration': 200}");
    assert_at(tileset, "tiles/1/properties/1", "{'name': 'elevation', 'type': 'int', 'value': 0}");
    assert_at(tileset, "tiles/3/objectgroup/objects/0/width", "4");
    json_decref(tileset);
}
END_TEST

START_TEST(a_way_climbs_only_as_far_as_it_must)
{
    static const char *const WAYS[][3] = {
        {"built/maps", "core/a.png", "../../core/a.png"},
        {"built/maps", "built/maps/a.png", "a.png"},
        {"built/maps", "built/maps2/a.png", "../maps2/a.png"},
        {"/a/b", "/c", "../../c"},
        {"/", "/c", "c"},
        {"", "core/a.png", "core/a.png"},
    };
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        char *way = plain_path_from(WAYS[i][0], WAYS[i][1]);
        ck_assert_str_eq(way, WAYS[i][2]);
        free(way);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_map_is_the_same_once_plain_and_then_changes_no_more);
    tcase_add_test(tests, xml_gets_the_types_and_defaults_of_json);
    tcase_add_test(tests, a_template_brings_its_tileset_and_yields_to_its_object);
    tcase_add_loop_test(tests, terrains_of_any_age_become_todays, 0, COUNT_OF(TERRAINS));
    tcase_add_test(tests, a_tileset_keeps_its_animations_and_properties);
    tcase_add_test(tests, a_way_climbs_only_as_far_as_it_must);
}
