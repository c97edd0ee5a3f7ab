/* publish.c: gives clients a map's images, manifest and chunks. */
#include <sodium.h>
#include <string.h>

#include "content/tiled/map.h"

/* A chunk's name is its number, written the one way. */
static bool parse_chunk_name(const TiledMap *map, const char *name, int32_t *index)
{
    size_t digits = strspn(name, "0123456789");
    if (!digits || digits > 9 || name[digits] || (digits > 1 && *name == '0'))
        return false;
    *index = (int32_t)strtol(name, NULL, 10);
    return *index < chunks_across(map->width) * chunks_across(map->height);
}

static void pack_cells(const TiledMap *map, int32_t index, Buffer *out)
{
    uint16_t flags[CHUNK_CELLS];
    int32_t across = chunks_across(map->width);
    for (int32_t i = 0; i < CHUNK_CELLS; i++) {
        Tile tile = {index % across * CHUNK_SIDE + i % CHUNK_SIDE,
                     index / across * CHUNK_SIDE + i / CHUNK_SIDE};
        flags[i] = tiled_contains(map, tile) ? map->cells[map_index(map, tile)]
                                             : CELL_BLOCKED | CELL_OPAQUE;
    }
    chunk_pack(flags, out);
}

static bool make_chunk(const void *context, const char *name, Buffer *scratch, Asset *asset)
{
    const Map *map = context;
    int32_t index = 0;
    if (!parse_chunk_name(&map->shown, name, &index))
        return false;
    pack_cells(&map->shown, index, scratch);
    for (size_t i = 0; i < map->planes.count; i++)
        plane_copy_chunk(&map->planes.items[i], (size_t)index, scratch);
    *asset = (Asset){"application/octet-stream", scratch->bytes, scratch->size, .gzipped = false};
    return true;
}

static const char *publish_chunks(Map *map, AssetSet *assets)
{
    const TiledMap *shown = &map->shown;
    const uint32_t sizes[] = {CHUNK_SIDE, (uint32_t)shown->width, (uint32_t)shown->height};
    uint8_t hash[crypto_generichash_BYTES];
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof hash);
    crypto_generichash_update(&state, (const uint8_t *)sizes, sizeof sizes);
    crypto_generichash_update(&state, shown->cells, (size_t)sizes[1] * sizes[2]);
    for (size_t i = 0; i < map->planes.count; i++) {
        const Buffer *bytes = &map->planes.items[i].bytes;
        crypto_generichash_update(&state, bytes->bytes, bytes->size);
    }
    crypto_generichash_final(&state, hash, sizeof hash);
    return asset_set_add_provider(assets, hash, sizeof hash,
                                  (AssetProvider){.make = make_chunk, .context = map});
}

/* Its URL, or null. */
static json_t *publish_image(const SheetSource *source, const Files *files, AssetSet *assets,
                             Severity bad_image, Faults *faults)
{
    Image image;
    const char *failure = asset_set_add_image(assets, files, source->path, &image);
    if (!failure)
        return json_string(image.url);
    faults_add(faults, bad_image, source->file, source->place, "the image %s %s", source->path,
               failure);
    return json_null();
}

static void publish_images(Map *map, const Files *files, AssetSet *assets, Severity bad_image,
                           Faults *faults)
{
    json_t *urls = json_object(); /* by path, as many sheets may be parts of one image */
    for (size_t i = 0; i < map->sheets.count; i++) {
        const SheetSource *source = &map->sheets.items[i];
        if (!source->path) {
            faults_add(faults, bad_image, source->file, source->place,
                       "an image is not named; save embedded images as files");
            continue;
        }
        if (!json_object_get(urls, source->path))
            json_object_set_new_nocheck(urls, source->path,
                                        publish_image(source, files, assets, bad_image, faults));
        json_object_set(json_array_get(json_object_get(map->manifest, "sheets"), i), "url",
                        json_object_get(urls, source->path));
    }
    json_decref(urls);
}

static json_t *list_portals(const TiledMap *map)
{
    json_t *portals = json_array();
    for (size_t i = 0; i < map->object_count; i++) {
        const TiledObject *object = &map->objects[i];
        if (object->on_map && tiled_is_class(object, "portal"))
            json_array_append_new(portals, json_pack("{si si si si}", "x", object->first.x, "y",
                                                     object->first.y, "width",
                                                     object->last.x - object->first.x + 1, "height",
                                                     object->last.y - object->first.y + 1));
    }
    return portals;
}

const char *tiled_publish(TiledMap *map, const Files *files, AssetSet *assets, Severity bad_image,
                          Faults *faults)
{
    Map *whole = (Map *)map;
    publish_images(whole, files, assets, bad_image, faults);
    json_object_update_new(whole->manifest,
                           json_pack("{si si so ss}", "width", map->width, "height", map->height,
                                     "portals", list_portals(map), "chunks",
                                     publish_chunks(whole, assets)));
    const char *url = asset_set_add_json(assets, whole->manifest);
    json_decref(whole->manifest);
    whole->manifest = NULL;
    return url;
}
