#include "content/tiled/layers.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "content/tiled/sheets.h"

static const char *const KINDS[] = {
    [LAYER_TILES] = "tilelayer",
    [LAYER_OBJECTS] = "objectgroup",
    [LAYER_IMAGE] = "imagelayer",
    [LAYER_GROUP] = "group",
};

static const char *const OVER_WORDS[] = {"over",       "above",       "overhead",
                                         "overplayer", "aboveplayer", NULL};
static const char *const PLAYER_WORDS[] = {"player", "players", NULL};
static const char *const MASK_WORDS[] = {"collision", "collisions", "layer", "map", "mask", NULL};
static const char *const DENIALS_BEFORE[] = {"no", "non", "not", "without", NULL};
static const char *const DENIALS_AFTER[] = {"less", "free", NULL};

static bool is_letter(char character)
{
    return isalpha((unsigned char)character) || !isascii(character);
}

/* The first word from `text` on: a run of letters, which a capital after a small one also ends. */
static Span next_word(const char *text)
{
    while (*text && !is_letter(*text))
        text++;
    const char *end = text;
    while (is_letter(*end) &&
           !(end > text && isupper((unsigned char)*end) && islower((unsigned char)end[-1])))
        end++;
    return (Span){text, (size_t)(end - text)};
}

static Span word_after(Span word)
{
    return next_word(word.start + word.size);
}

static bool is_one_of(Span word, const char *const *words)
{
    for (; *words; words++)
        if (strlen(*words) == word.size && strncasecmp(word.start, *words, word.size) == 0)
            return true;
    return false;
}

/* `Over1`, `trees above` and `house-over-player` do, but not `grass over dirt` or `overworld`. */
static bool says_over(const char *name)
{
    bool first = true;
    for (Span word = next_word(name); word.size; word = word_after(word), first = false) {
        Span next = word_after(word);
        if (is_one_of(word, OVER_WORDS) && (first || !next.size || is_one_of(next, PLAYER_WORDS)))
            return true;
    }
    return false;
}

/* `Walls (collision)` does, `NonCollision` does not, and `Trees` leaves it to the fallback. */
static bool says_collision(const char *name, bool fallback)
{
    const char *found = strcasestr(name, "collision");
    if (!found)
        return fallback;
    Span before = {name, 0};
    for (Span word = next_word(name); word.start < found; word = word_after(word))
        before = (Span){word.start, (size_t)min64((int64_t)word.size, found - word.start)};
    return !is_one_of(before, DENIALS_BEFORE) &&
           !is_one_of(next_word(found + strlen("collision")), DENIALS_AFTER);
}

static bool says_only_collision(const char *name)
{
    Span word = next_word(name);
    while (is_one_of(word, MASK_WORDS))
        word = word_after(word);
    return !word.size;
}

static Layer inherit(Reader *reader, const Layer *group, json_t *node)
{
    Layer layer = *group;
    layer.node = node;
    layer.name = node_text(node, "name");
    layer.place = reader_place(reader, "layer", layer.name);
    reader_enter(reader, reader->file, layer.place);

    const char *type = node_text(node, "type");
    for (layer.kind = LAYER_TILES; !text_is(type, KINDS[layer.kind]); layer.kind++) {
        if (layer.kind == LAYER_GROUP) {
            reader_fail(reader, "the type \"%s\" is not a kind of layer", type);
            break;
        }
    }

    Colour tint;
    if (node_colour(reader, node, "tintcolor", &tint))
        for (size_t i = 0; i < COUNT_OF(tint.parts); i++)
            layer.tint.parts[i] *= tint.parts[i];
    layer.tint.parts[ALPHA] *= node_number(reader, node, "opacity", 1, 0, 1);
    layer.visible &= node_flag(node, "visible", true) && layer.tint.parts[ALPHA] > 0;
    layer.offset.x += node_pixels(reader, node, "offsetx");
    layer.offset.y += node_pixels(reader, node, "offsety");

    layer.is_over |= says_over(layer.name);
    layer.is_collision = node_collides(node, says_collision(layer.name, group->is_collision));
    layer.is_called_collision =
        says_collision(layer.name, group->is_called_collision) || node_has_wall_class(node);
    layer.is_only_collision = says_only_collision(layer.name);
    layer.stops_sight = node_stops_sight(node, group->stops_sight);
    return layer;
}

/* NOLINTNEXTLINE(misc-no-recursion): the depth is limited. */
static void list_group(Reader *reader, const Layer *group, size_t depth, Layers *layers)
{
    if (depth > DEPTH_MAX / 2) {
        reader_fail(reader, "groups are nested more than %d deep", DEPTH_MAX / 2);
        return;
    }
    size_t index = 0;
    json_t *node = NULL;
    json_array_foreach(json_object_get(group->node, "layers"), index, node) {
        if (!reader_spend(reader, BUDGET_LAYERS, 1))
            return;
        Layer layer = inherit(reader, group, node);
        if (layer.kind == LAYER_GROUP)
            list_group(reader, &layer, depth + 1, layers);
        else
            array_push(layers, layer);
    }
}

void layers_list(Reader *reader, const Document *document, Layers *layers)
{
    reader_enter(reader, document->path, "");
    const json_t *list = json_object_get(document->root, "layers");
    if (list && !json_is_array(list))
        reader_fail(reader, "\"layers\" must be a list");
    Layer top = {
        .node = document->root, .visible = true, .tint = {{1, 1, 1, 1}}, .stops_sight = true};
    list_group(reader, &top, 0, layers);
}

Point layer_offset(const Reader *reader, const Layer *layer)
{
    return (Point){layer->offset.x - (double)reader->origin.x * reader->tile_width,
                   layer->offset.y - (double)reader->origin.y * reader->tile_height};
}

json_t *layer_describe(Reader *reader, const Layer *layer, Point offset)
{
    json_t *entry =
        json_pack("{sb sf so s[ff]}", "over", layer->is_over, "opacity", layer->tint.parts[ALPHA],
                  "tint", colour_to_json(layer->tint), "offset", offset.x, offset.y);
    json_array_append_new(json_object_get(reader->map->manifest, "layers"), entry);
    return entry;
}

void image_layer_read(Reader *reader, const Layer *layer)
{
    const json_t *node = layer->node;
    json_t *sheet = layer->visible && *node_text(node, "image") ? sheets_add(reader, node) : NULL;
    if (!sheet)
        return;
    /* Before Tiled 0.15, `x` and `y` were its offset. */
    Point offset = layer_offset(reader, layer);
    offset.x += node_pixels(reader, node, "x");
    offset.y += node_pixels(reader, node, "y");
    bool across = node_flag(node, "repeatx", false);
    bool down = node_flag(node, "repeaty", false);
    json_t *entry = layer_describe(reader, layer, offset);
    json_object_set(entry, "sheet", json_object_get(sheet, "id"));
    json_object_set_new(entry, "repeats", json_pack("[bb]", across, down));

    /* An image of unstated size is taken to reach the map's far edges. */
    Box box = {{across ? -PIXELS_MAX : 0, down ? -PIXELS_MAX : 0}, {PIXELS_MAX, PIXELS_MAX}};
    if (!across)
        box.most.x = node_number(reader, node, "imagewidth", PIXELS_MAX, 0, PIXELS_MAX);
    if (!down)
        box.most.y = node_number(reader, node, "imageheight", PIXELS_MAX, 0, PIXELS_MAX);
    Shape shape = {0};
    shape_of_box(box, &shape);
    shape_to_tiles(reader, offset, &shape);
    area_mark_drawn(reader, area_mostly_covered(shape_bounds(&shape)));
    array_free(&shape.points);
}
