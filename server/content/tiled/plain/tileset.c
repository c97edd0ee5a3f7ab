/* tileset.c: a tileset as plain JSON. */
#include "base/numbers.h"
#include "content/picture.h"
#include "content/tiled/plain/parts.h"

static int64_t length_of(const json_t *node, const char *key)
{
    double length = value_number(json_object_get(node, key));
    return length > 0 && length <= PIXELS_MAX ? (int64_t)length : 0;
}

/* An image that cannot be read is a fault only of a map that draws from it. */
static void measure_image(const Files *files, json_t *node)
{
    if (!*node_text(node, "image") ||
        (length_of(node, "imagewidth") && length_of(node, "imageheight")))
        return;
    Buffer bytes = {0};
    int32_t width = 0, height = 0;
    if (!files_read(files, node_text(node, "image"), IMAGE_MAX_MIB, &bytes) &&
        !picture_check(&bytes, files->totals, &width, &height))
        json_object_update_new(node,
                               json_pack("{si si}", "imagewidth", width, "imageheight", height));
    buffer_free(&bytes);
}

static json_int_t count_along(const json_t *tileset, const char *image_key, const char *tile_key)
{
    int64_t spacing = length_of(tileset, "spacing");
    int64_t room = length_of(tileset, image_key) - length_of(tileset, "margin") + spacing;
    return max64(0, room) / max64(1, length_of(tileset, tile_key) + spacing);
}

void plain_count_tiles(const Files *files, json_t *tileset)
{
    measure_image(files, tileset);
    json_int_t columns = count_along(tileset, "imagewidth", "tilewidth");
    json_int_t count = json_object_get(tileset, "image")
                           ? columns * count_along(tileset, "imageheight", "tileheight")
                           : (json_int_t)json_array_size(json_object_get(tileset, "tiles"));
    json_object_update_missing_new(tileset,
                                   json_pack("{sI sI}", "columns", columns, "tilecount", count));
}

json_t *plain_tileset(const Files *files, const char *path, const char *folder, Faults *faults)
{
    Map *texts = mem_new(Map);
    Reader reader = {.files = files, .faults = faults, .map = texts};
    reader_enter(&reader, path, "");
    json_t *shared = document_read(&reader, path, "tileset");
    if (shared && !json_object_get(shared, "tilewidth") && !json_object_get(shared, "tiles"))
        reader_fail(&reader, "is not a Tiled tileset: it has no \"tilewidth\"");
    json_t *tileset = reader.failed ? NULL : json_deep_copy(shared);
    json_decref(shared);
    tiled_destroy(&texts->shown);
    if (!tileset)
        return NULL;

    json_object_del(tileset, "firstgid");
    json_object_del(tileset, "source");
    json_object_update_new(tileset,
                           json_pack("{ss ss}", "type", "tileset", "version", PLAIN_VERSION));
    plain_tidy(tileset, "tilesets");
    plain_resolve_paths(tileset, path);
    plain_count_tiles(files, tileset);
    plain_rebase(tileset, "", folder);
    return tileset;
}
