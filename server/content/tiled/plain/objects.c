/* objects.c: writes into each object what it takes from its template. */
#include "content/tiled/plain/parts.h"
#include "content/tiled/templates.h"
#include "content/tiled/tilesets.h"

/* The ids left to a tileset that does not say how many tiles it has. */
enum { UNCOUNTED_TILES = 1 << 16 };

static uint32_t first_free_id(const TileIds *ids)
{
    uint32_t first = 1;
    for (size_t i = 0; i < ids->uses.count; i++) {
        const TilesetUse *use = &ids->uses.items[i];
        uint32_t count = use->tileset->tile_count;
        count = count >= TILE_ID_MASK ? UNCOUNTED_TILES : count;
        size_t index = 0;
        const json_t *tile = NULL;
        json_array_foreach(json_object_get(use->tileset->node, "tiles"), index, tile) {
            uint32_t id = (uint32_t)value_number(json_object_get(tile, "id"));
            count = id < count ? count : id + 1;
        }
        first = first > use->first_id + count ? first : use->first_id + count;
    }
    return first;
}

/* The map's id for a tile of a template's. 0 after failing. */
static uint32_t adopt_tile(Reader *reader, json_t *map, const Template *template,
                           const Stamp *stamp)
{
    for (size_t i = 0; i < reader->ids.uses.count; i++) {
        const TilesetUse *use = &reader->ids.uses.items[i];
        uint32_t id = use->first_id + stamp->id;
        const Stamp *own =
            use->tileset == stamp->tileset ? tilesets_find(reader, &reader->ids, id) : NULL;
        if (own && own->tileset == stamp->tileset && own->id == stamp->id)
            return id;
    }
    uint32_t first_id = first_free_id(&reader->ids);
    if (first_id + stamp->id > TILE_ID_MASK)
        return reader_fail(reader, "the map has no tile ids left for its template's tileset");
    if (!reader_spend(reader, BUDGET_TILESETS, 1))
        return 0;
    array_push(&reader->ids.uses, (TilesetUse){first_id, stamp->tileset});
    json_t *added =
        json_pack("{s[o]}", "tilesets", json_deep_copy(json_object_get(template->root, "tileset")));
    json_t *reference = json_array_get(json_object_get(added, "tilesets"), 0);
    json_object_set_new(reference, "firstgid", json_integer(first_id));
    plain_resolve_paths(added, template->path);
    json_array_append(json_object_get(map, "tilesets"), reference);
    json_decref(added);
    return first_id + stamp->id;
}

static void renumber_tile(Reader *reader, json_t *map, Template *template, json_t *object)
{
    uint32_t id = (uint32_t)node_number(reader, object, "gid", 0, 0, UINT32_MAX);
    if (!(id & TILE_ID_MASK))
        return;
    const Stamp *stamp = tilesets_find(reader, &template->ids, id);
    if (!stamp) {
        reader_fail(reader, "tile id %u is in no tileset", id & TILE_ID_MASK);
        return;
    }
    uint32_t flips = id & ~(uint32_t)TILE_ID_MASK;
    json_object_set_new(object, "gid",
                        json_integer(flips | adopt_tile(reader, map, template, stamp)));
    json_object_update_missing_new(object,
                                   json_pack("{so so}", "width", number_to_json(stamp->size.x),
                                             "height", number_to_json(stamp->size.y)));
}

/* Adds to `merged` those of the node's properties whose names it has not `seen`. */
static void add_properties(json_t *merged, json_t *seen, const json_t *node)
{
    size_t index = 0;
    json_t *property = NULL;
    json_array_foreach(json_object_get(node, "properties"), index, property) {
        if (!json_object_get(seen, node_text(property, "name")))
            json_array_append(merged, property);
        json_object_set_new(seen, node_text(property, "name"), json_true());
    }
}

/* The object's word on being a wall beats its template's, though each may say it another way. */
static void settle_wall(json_t *merged, const json_t *own, const json_t *inherited)
{
    bool collides = node_collides(own, node_collides(inherited, false));
    if (node_collides(merged, false) == collides)
        return;
    json_t *properties = json_object_get(merged, "properties");
    for (size_t i = json_array_size(properties); i-- > 0;) {
        const char *name = node_text(json_array_get(properties, i), "name");
        if (text_is(name, "collides") || text_is(name, "collision"))
            json_array_remove(properties, i);
    }
    json_array_append_new(properties, json_pack("{ss sb}", "name", "collides", "value", collides));
}

/* A copy for one object, which costs what it would in the map's own file. NULL after failing. */
static json_t *copy_object(Reader *reader, const Template *template)
{
    enum { BYTES_PER_VALUE = 16 };
    const json_t *object = json_object_get(template->root, "object");
    if (!reader_spend(reader, BUDGET_VALUES,
                      json_dumpb(object, NULL, 0, JSON_COMPACT) / BYTES_PER_VALUE))
        return NULL;
    json_t *copy = json_deep_copy(object);
    plain_resolve_paths(copy, template->path);
    return copy;
}

static json_t *apply(Reader *reader, json_t *map, Template *template, json_t *own)
{
    json_t *inherited = copy_object(reader, template);
    json_object_del(inherited, "id");
    json_t *merged = template_lay_under(reader, inherited, own);
    json_object_set_new(merged, "type",
                        json_string(node_class(*node_class(own) ? own : inherited)));
    json_object_del(merged, "class");
    json_object_del(merged, "template");
    if (!json_object_get(own, "gid"))
        renumber_tile(reader, map, template, merged);

    json_t *properties = json_array(), *seen = json_object();
    add_properties(properties, seen, own);
    add_properties(properties, seen, inherited);
    json_object_set_new(merged, "properties", properties);
    settle_wall(merged, own, inherited);
    if (!json_array_size(properties))
        json_object_del(merged, "properties");
    json_decref(seen);
    json_decref(inherited);
    return merged;
}

void plain_apply_templates(Reader *reader, json_t *map, const Layer *layer)
{
    json_t *objects = json_object_get(layer->node, "objects");
    if (!reader_spend(reader, BUDGET_OBJECTS, json_array_size(objects)))
        return;
    for (size_t i = 0; i < json_array_size(objects) && !reader->place_failed; i++) {
        json_t *own = json_array_get(objects, i);
        Template *template = template_of(reader, own);
        if (template && !reader->place_failed)
            json_array_set_new(objects, i, apply(reader, map, template, own));
    }
}
