/* object_layer.c: reads objects, with their templates, and marks those that are walls. */
#include <math.h>
#include <string.h>

#include "content/tiled/layers.h"
#include "content/tiled/sheets.h"
#include "content/tiled/templates.h"
#include "content/words.h"

/* Where an object's class and properties come from, the first that has one winning. */
enum { FROM_OWN, FROM_TEMPLATE, FROM_TILE, FROM_COUNT };

typedef struct {
    const Layer *layer;
    const json_t *sources[FROM_COUNT];
    json_t *fields;     /* its own, over its template's */
    const Stamp *stamp; /* NULL unless it is a tile object */
    Box box;            /* a tile object's, relative to its position */
} Object;

static void find_tile(Reader *reader, TileIds *ids, Object *object)
{
    uint32_t id = (uint32_t)node_number(reader, object->fields, "gid", 0, 0, UINT32_MAX);
    if (!(id & TILE_ID_MASK))
        return;
    const Stamp *stamp = object->stamp = tilesets_find(reader, ids, id);
    if (!stamp) {
        reader_fail(reader, "tile id %u is in no tileset", id & TILE_ID_MASK);
        return;
    }
    object->sources[FROM_TILE] = stamp->node;
    Point size = {node_pixels(reader, object->fields, "width"),
                  node_pixels(reader, object->fields, "height")};
    size = (Point){size.x > 0 ? size.x : stamp->size.x, size.y > 0 ? size.y : stamp->size.y};
    Point alignment = stamp->tileset->alignment;
    Point least = {-alignment.x * size.x, -alignment.y * size.y};
    object->box = (Box){least, {least.x + size.x, least.y + size.y}};
}

/* Gathers what the object takes from elsewhere. The caller releases its `fields`. */
static Object resolve(Reader *reader, const Layer *layer, json_t *node)
{
    Template *template = template_of(reader, node);
    json_t *inherited = template ? json_object_get(template->root, "object") : NULL;
    Object object = {.layer = layer,
                     .sources = {node, inherited},
                     .fields = template_lay_under(reader, inherited, node)};
    find_tile(reader, template && !json_object_get(node, "gid") ? &template->ids : &reader->ids,
              &object);
    return object;
}

/* A copy without surrounding spaces. Templates multiply texts, so long ones count as several. */
static const char *keep_trimmed(Reader *reader, const char *text)
{
    enum { BYTES_PER_VALUE = 32 };
    bool paid = reader_spend(reader, BUDGET_VALUES, strlen(text) / BYTES_PER_VALUE);
    return paid ? word_trimmed(&reader->map->arena, text) : "";
}

static const char *keep_value(Reader *reader, const json_t *value)
{
    if (json_is_string(value))
        return keep_trimmed(reader, json_string_value(value));
    if (json_is_number(value))
        return reader_keep(reader, mem_format("%.15g", json_number_value(value)));
    return json_is_true(value) ? "true" : json_is_false(value) ? "false" : "";
}

static void keep_properties(Reader *reader, const Object *object, TiledObject *kept)
{
    size_t most = 0;
    for (size_t from = 0; from < FROM_COUNT; from++)
        most += json_array_size(json_object_get(object->sources[from], "properties"));
    if (!most || !reader_spend(reader, BUDGET_VALUES, most))
        return;
    TiledProperty *properties = arena_alloc(&reader->map->arena, most, sizeof *properties);
    kept->properties = properties;
    json_t *seen = json_object();
    for (size_t from = 0; from < FROM_COUNT; from++) {
        size_t index = 0;
        const json_t *property = NULL;
        json_array_foreach(json_object_get(object->sources[from], "properties"), index, property) {
            const char *name = keep_trimmed(reader, node_text(property, "name"));
            if (json_object_get(seen, name))
                continue;
            json_object_set_new(seen, name, json_true());
            properties[kept->property_count++] =
                (TiledProperty){name, keep_value(reader, json_object_get(property, "value")),
                                text_is(node_text(property, "type"), "object"),
                                text_is(node_text(property, "type"), "file")};
        }
    }
    json_decref(seen);
}

static void place_on_map(Reader *reader, const Object *object, Shape *shape)
{
    shape_place(reader, object->fields, shape);
    shape_to_tiles(reader, layer_offset(reader, object->layer), shape);
}

/* The game draws these, so their tiles only stand in for them in the editor. */
static bool is_stand_in(const TiledObject *object)
{
    static const char *const CLASSES[] = {"monster", "npc", "resource", "station", "part", NULL};
    return word_choice(object->class_name, CLASSES) >= 0;
}

static bool has_game_class(const TiledObject *object)
{
    static const char *const CLASSES[] = {"spawn", "portal", "route", NULL};
    return is_stand_in(object) || word_choice(object->class_name, CLASSES) >= 0;
}

/* Returns whether it is one. `shape` is its outline on the map, and is used up. */
static bool mark_wall(Reader *reader, const Object *object, const TiledObject *kept, Shape *shape)
{
    bool collides = object->layer->is_collision && !has_game_class(kept);
    bool stops_sight = object->layer->stops_sight;
    for (size_t from = FROM_COUNT; from-- > 0;) {
        collides = node_collides(object->sources[from], collides);
        stops_sight = node_stops_sight(object->sources[from], stops_sight);
    }

    const Stamp *stamp = object->stamp;
    if (stamp && stamp->has_shape) {
        shape_of_box(stamp_shape_in(stamp, object->box), shape);
        place_on_map(reader, object, shape);
        area_mark(reader, area_mostly_covered(shape_bounds(shape)), wall_flags(stops_sight));
        return true;
    }
    if (collides)
        shape_mark(reader, shape, wall_flags(stops_sight));
    return collides;
}

static void add_picture(Reader *reader, const Object *object, json_t *pictures)
{
    sheets_add_stamp(reader, object->stamp);
    const Box *box = &object->box;
    const double numbers[] = {
        object->stamp->number,
        node_pixels(reader, object->fields, "x"),
        node_pixels(reader, object->fields, "y"),
        box->least.x,
        box->least.y,
        box->most.x - box->least.x,
        box->most.y - box->least.y,
        node_pixels(reader, object->fields, "rotation"),
    };
    json_t *picture = json_array();
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        json_array_append_new(picture, number_to_json(numbers[i]));
    double opacity = node_number(reader, object->fields, "opacity", 1, 0, 1);
    if (opacity < 1)
        json_array_append_new(picture, number_to_json(opacity));
    json_array_append_new(pictures, picture);
}

/* Only a route's are wanted, and a map's walls may have millions. */
static void keep_points(Reader *reader, const Object *object, const Shape *shape, TiledObject *kept)
{
    kept->is_polygon = json_array_size(json_object_get(object->fields, "polygon"));
    if (!tiled_is_class(kept, "route") ||
        !(kept->is_polygon || json_array_size(json_object_get(object->fields, "polyline"))))
        return;
    Tile *points = arena_alloc(&reader->map->arena, shape->points.count, sizeof *points);
    for (size_t i = 0; i < shape->points.count; i++)
        points[i] = cell_under(shape->points.items[i]);
    kept->points = points;
    kept->point_count = shape->points.count;
}

static void read_object(Reader *reader, const Object *object, json_t *pictures)
{
    const char *class_name = "";
    for (size_t from = 0; from < FROM_COUNT && !*class_name; from++)
        class_name = node_class(object->sources[from]);
    TiledObject kept = {.class_name = keep_trimmed(reader, class_name),
                        .name = keep_trimmed(reader, node_text(object->fields, "name")),
                        .place = reader->place,
                        .id =
                            node_integer(reader, object->sources[FROM_OWN], "id", 0, 0, INT32_MAX)};
    keep_properties(reader, object, &kept);

    Shape shape = {0};
    if (object->stamp)
        shape_of_box(object->box, &shape);
    else
        shape_of_object(reader, object->fields, &shape);
    place_on_map(reader, object, &shape);
    keep_points(reader, object, &shape, &kept);
    Area area = area_covered(shape_bounds(&shape));
    kept.on_map = area_clip(&reader->map->shown, &area);
    kept.first = area.first;
    kept.last = area.last;
    kept.is_scenery = mark_wall(reader, object, &kept, &shape) || object->stamp ||
                      json_object_get(object->fields, "text");
    array_free(&shape.points);
    array_push(&reader->map->objects, kept);

    if (object->stamp && object->layer->visible && node_flag(object->fields, "visible", true) &&
        !is_stand_in(&kept)) {
        add_picture(reader, object, pictures);
        if (kept.on_map)
            area_mark_drawn(reader, area);
    }
}

static const char *place_of(Reader *reader, const Layer *layer, const json_t *node, size_t index)
{
    const char *name = node_text(node, "name");
    int32_t id = node_integer(reader, node, "id", (int32_t)index + 1, 0, INT32_MAX);
    return reader_keep(reader, *name
                                   ? mem_format("%s, object %d \"%.200s\"", layer->place, id, name)
                                   : mem_format("%s, object %d", layer->place, id));
}

void object_layer_read(Reader *reader, const Layer *layer)
{
    const json_t *nodes = json_object_get(layer->node, "objects");
    if (!reader_spend(reader, BUDGET_OBJECTS, json_array_size(nodes)))
        return;
    json_t *pictures = json_array();
    for (size_t i = 0; i < json_array_size(nodes) && !reader->place_failed; i++) {
        json_t *node = json_array_get(nodes, i);
        reader->place = layer->place;
        reader->place = place_of(reader, layer, node, i);
        Object object = resolve(reader, layer, node);
        if (!reader->place_failed)
            read_object(reader, &object, pictures);
        json_decref(object.fields);
    }
    if (json_array_size(pictures)) {
        json_t *entry = layer_describe(reader, layer, layer_offset(reader, layer));
        json_object_set(entry, "objects", pictures);
        json_object_set_new(entry, "topDown",
                            json_boolean(!text_is(node_text(layer->node, "draworder"), "index")));
    }
    json_decref(pictures);
}
