/* map.c: a map as plain JSON. */
#include <string.h>

#include "base/numbers.h"
#include "content/tiled/outline.h"
#include "content/tiled/plain/parts.h"

/* Layers are numbered apart from objects. */
typedef struct {
    const char *key; /* of the lists that hold them */
    json_int_t next;
    Table taken;
    ARRAY(json_t *) unnumbered;
} Numbering;

static void note_id(Numbering *numbering, json_t *node)
{
    json_int_t id = json_integer_value(json_object_get(node, "id"));
    if (id <= 0 || id >= INT32_MAX || table_get(&numbering->taken, (uint64_t)id)) {
        array_push(&numbering->unnumbered, node);
        return;
    }
    table_put(&numbering->taken, (uint64_t)id, node);
    numbering->next = max64(numbering->next, id + 1);
}

static void note_ids(json_t *node, const char *key, void *context)
{
    Numbering *numbering = context;
    if (strcmp(key, numbering->key) == 0)
        note_id(numbering, node);
}

/* Old files have no ids, and a script's may repeat one, or have the wrong next one. */
static void give_ids(json_t *map, const char *key, const char *next_key)
{
    json_int_t stated = json_integer_value(json_object_get(map, next_key));
    Numbering numbering = {.key = key, .next = stated > 0 && stated < INT32_MAX ? stated : 1};
    size_t index = 0;
    json_t *layer = NULL;
    json_array_foreach(json_object_get(map, "layers"), index, layer)
        plain_walk(layer, "layers", note_ids, &numbering);
    for (size_t i = 0; i < numbering.unnumbered.count; i++)
        json_object_set_new(numbering.unnumbered.items[i], "id", json_integer(numbering.next++));
    json_object_set_new(map, next_key, json_integer(numbering.next));
    array_free(&numbering.unnumbered);
    table_free(&numbering.taken);
}

/* From an infinite map's pixels to those of the rectangle round its chunks. */
static Point shift_of(const Reader *reader)
{
    return layer_offset(reader, &(Layer){0});
}

static void move_objects(const Reader *reader, json_t *layer)
{
    Point shift = shift_of(reader);
    size_t index = 0;
    json_t *object = NULL;
    json_array_foreach(json_object_get(layer, "objects"), index, object) {
        plain_add(object, "x", shift.x);
        plain_add(object, "y", shift.y);
    }
}

/* Before Tiled 0.15, `x` and `y` were its offset. */
static void move_image(Reader *reader, json_t *layer)
{
    plain_add(layer, "offsetx", shift_of(reader).x + node_pixels(reader, layer, "x"));
    plain_add(layer, "offsety", shift_of(reader).y + node_pixels(reader, layer, "y"));
    json_object_del(layer, "x");
    json_object_del(layer, "y");
}

static void rewrite_layer(Reader *reader, const Document *document, const Layer *layer)
{
    reader_enter(reader, document->path, layer->place);
    if (layer->kind == LAYER_TILES) {
        plain_encode_tiles(reader, document, layer);
    } else if (layer->kind == LAYER_OBJECTS) {
        plain_apply_templates(reader, document->root, layer);
        move_objects(reader, layer->node);
    } else {
        move_image(reader, layer->node);
    }
}

static void rewrite(Reader *reader, const Document *document, const Layers *layers, void *result)
{
    json_t *map = document->root;
    if (!json_is_array(json_object_get(map, "tilesets")))
        json_object_set_new(map, "tilesets", json_array());
    plain_resolve_paths(map, document->path);
    for (size_t i = 0; i < layers->count; i++)
        rewrite_layer(reader, document, &layers->items[i]);
    if (reader->failed)
        return;

    const TiledMap *shown = &reader->map->shown;
    json_object_update_new(map, json_pack("{ss ss ss sb si si}", "type", "map", "version",
                                          PLAIN_VERSION, "orientation", "orthogonal", "infinite",
                                          false, "width", shown->width, "height", shown->height));
    plain_tidy(map, "map");
    give_ids(map, "layers", "nextlayerid");
    give_ids(map, "objects", "nextobjectid");
    size_t index = 0;
    json_t *tileset = NULL;
    json_array_foreach(json_object_get(map, "tilesets"), index, tileset)
        if (!*node_text(tileset, "source"))
            plain_count_tiles(reader->files, tileset);
    *(json_t **)result = json_incref(map);
}

json_t *plain_map(const Files *files, const char *path, const char *folder, Faults *faults)
{
    json_t *map = NULL;
    tiled_destroy(outline_read(files, path, faults, rewrite, (void *)&map));
    plain_rebase(map, "", folder);
    return map;
}

bool plain_is_map(const Files *files, const char *path)
{
    Faults ignored = {0};
    Reader reader = {.files = files, .faults = &ignored, .map = mem_new(Map)};
    reader_enter(&reader, path, "");
    Document document;
    bool is_map = document_open(&reader, path, "map", &document) &&
                  *node_text(document.root, "orientation") && node_has(document.root, "tilewidth");
    document_close(&document);
    tiled_destroy(&reader.map->shown);
    faults_free(&ignored);
    return is_map;
}

/* NOLINTNEXTLINE(misc-no-recursion): the reader limits the depth of groups. */
static void list_objects(const json_t *group, json_t *objects)
{
    size_t index = 0;
    const json_t *layer = NULL;
    json_array_foreach(json_object_get(group, "layers"), index, layer) {
        if (text_is(node_text(layer, "type"), "objectgroup"))
            json_array_extend(objects, json_object_get(layer, "objects"));
        else if (text_is(node_text(layer, "type"), "group"))
            list_objects(layer, objects);
    }
}

json_t *plain_objects(const json_t *map)
{
    json_t *objects = json_array();
    list_objects(map, objects);
    return objects;
}
