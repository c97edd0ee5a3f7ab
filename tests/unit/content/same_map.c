#include "content/same_map.h"

#include <check.h>
#include <ftw.h>
#include <string.h>

static json_t *found; /* nftw passes no context */

static int note_map(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)walk;
    Faults faults = {0};
    TiledMap *map = kind == FTW_F ? tiled_load(&(Files){0}, path, &faults) : NULL;
    if (map)
        json_array_append_new(found, json_string(path));
    tiled_destroy(map);
    faults_free(&faults);
    return 0;
}

json_t *every_map(void)
{
    enum { FOLDERS_OPEN_MAX = 16 };
    found = json_array();
    nftw(SOURCE_DIR "/tests/fixtures/maps", note_map, FOLDERS_OPEN_MAX, 0);
    nftw(SOURCE_DIR "/data/maps", note_map, FOLDERS_OPEN_MAX, 0);
    if (getenv("TEST_SAMPLES")) {
        char *folder = files_join(getenv("TEST_SAMPLES"), "tiled");
        nftw(folder, note_map, FOLDERS_OPEN_MAX, 0);
        free(folder);
    }
    ck_assert_uint_ge(json_array_size(found), 30);
    return found;
}

TiledMap *must_load_map(const Files *files, const char *path)
{
    Faults faults = {0};
    TiledMap *map = tiled_load(files, path, &faults);
    if (!map)
        faults_print(&faults);
    ck_assert_msg(map, "%s does not load", path);
    faults_free(&faults);
    return map;
}

/* A path may start from elsewhere, and a truth or number be written another way. */
static bool is_same_value(const char *value, const char *other)
{
    char *end = NULL;
    double number = strtod(value, &end);
    return other && (strcmp(basename(value), basename(other)) == 0 ||
                     (*value && !*end && number == strtod(other, NULL)));
}

static void assert_same_object(const char *name, const TiledObject *a, const TiledObject *b)
{
    bool same = strcmp(a->class_name, b->class_name) == 0 && strcmp(a->name, b->name) == 0 &&
                a->on_map == b->on_map && tile_equal(a->first, b->first) &&
                tile_equal(a->last, b->last) && a->is_polygon == b->is_polygon &&
                a->is_scenery == b->is_scenery && a->point_count == b->point_count &&
                a->property_count == b->property_count;
    for (size_t i = 0; same && i < a->point_count; i++)
        same = tile_equal(a->points[i], b->points[i]);
    for (size_t i = 0; same && i < a->property_count; i++)
        same = is_same_value(a->properties[i].value, tiled_property(b, a->properties[i].name));
    ck_assert_msg(same, "%s: %s has changed", name, a->place);
}

void assert_same_map(const char *name, const TiledMap *original, const TiledMap *copy)
{
    ck_assert_msg(original->width == copy->width && original->height == copy->height &&
                      original->object_count == copy->object_count &&
                      original->tile_layer_count == copy->tile_layer_count,
                  "%s: a size or a count has changed", name);
    size_t cell_count = (size_t)copy->width * (size_t)copy->height;
    ck_assert_msg(memcmp(original->cells, copy->cells, cell_count) == 0, "%s: walls differ", name);
    for (Tile tile = {0}; tile.y < copy->height; tile.y++)
        for (tile.x = 0; tile.x < copy->width; tile.x++)
            if (tiled_is_drawn(original, tile) != tiled_is_drawn(copy, tile))
                ck_abort_msg("%s: %d, %d is drawn in only one", name, tile.x, tile.y);
    for (size_t i = 0; i < copy->tile_layer_count; i++) {
        const TiledLayerCount *a = &original->tile_layers[i], *b = &copy->tile_layers[i];
        ck_assert_msg(strcmp(a->name, b->name) == 0 && a->nonempty == b->nonempty,
                      "%s: the layer %s has changed", name, a->name);
    }
    for (size_t i = 0; i < copy->object_count; i++)
        assert_same_object(name, &original->objects[i], &copy->objects[i]);
}
