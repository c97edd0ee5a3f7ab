/* fields.c: XML has only text, and leaves out what is usual. This gives fields as JSON has them. */
#include <math.h>
#include <string.h>

#include "content/tiled/plain/parts.h"

static const char *const CHILDREN[] = {
    "layers",          "objects",    "tilesets", "tiles",  "objectgroup",
    "animation",       "polygon",    "polyline", "text",   "grid",
    "transformations", "tileoffset", "wangsets", "colors", "wangtiles",
};

/* Each has a space on either side. */
static const char NUMBERS[] =
    " x y width height id gid rotation opacity offsetx offsety parallaxx parallaxy parallaxoriginx"
    " parallaxoriginy firstgid tilewidth tileheight margin spacing tilecount columns imagewidth"
    " imageheight tileid duration probability tile pixelsize nextlayerid nextobjectid"
    " compressionlevel hexsidelength ";
static const char TRUTHS[] = " visible locked infinite repeatx repeaty wrap bold italic underline"
                             " strikeout kerning hflip vflip rotate preferuntransformed ";
static const char MARKS[] = " ellipse capsule point "; /* empty elements in XML */

static bool is(const char *text, const char *other)
{
    return strcmp(text, other) == 0;
}

static bool is_among(const char *key, const char *keys)
{
    size_t length = strlen(key);
    for (const char *at = keys; length && (at = strstr(at + 1, key));)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

/* NOLINTNEXTLINE(misc-no-recursion): both parsers limit the depth. */
void plain_walk(json_t *node, const char *key, NodeVisit *visit, void *context)
{
    if (!json_is_object(node))
        return;
    visit(node, key, context);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(node, name, value) {
        for (size_t i = 0; i < COUNT_OF(CHILDREN); i++) {
            if (!(json_is_object(value) || json_is_array(value)) || !is(name, CHILDREN[i]))
                continue;
            plain_walk(value, name, visit, context);
            for (size_t item = 0; item < json_array_size(value); item++)
                plain_walk(json_array_get(value, item), name, visit, context);
        }
    }
}

/* NULL if it is as it should be, or past help. */
static json_t *typed(const char *key, const json_t *value)
{
    if ((json_is_string(value) || json_is_real(value)) && is_among(key, NUMBERS))
        return number_to_json(value_number(value));
    if ((json_is_string(value) || json_is_number(value)) && is_among(key, TRUTHS))
        return json_boolean(value_is_true(value));
    if (json_is_object(value) && is_among(key, MARKS))
        return json_true();
    if (json_is_string(value) && is(key, "transparentcolor") && json_string_length(value) &&
        *json_string_value(value) != '#')
        return json_sprintf("#%s", json_string_value(value));
    return NULL;
}

static void give_types(json_t *node)
{
    const char *key = NULL;
    json_t *value = NULL;
    void *next = NULL;
    json_object_foreach_safe(node, next, key, value)
    {
        json_t *better = typed(key, value);
        if (better)
            json_object_set_new(node, key, better);
        else if (json_is_null(value) && is_among(key, NUMBERS))
            json_object_del(node, key);
    }
}

/* Tiled 1.9 alone called it `class`. */
static void move_class(json_t *node)
{
    if (*node_text(node, "class"))
        json_object_set(node, "type", json_object_get(node, "class"));
    json_object_del(node, "class");
}

static json_t *defaults_of_layer(const json_t *layer)
{
    json_t *fields =
        json_pack("{ss si si si sb}", "name", "", "x", 0, "y", 0, "opacity", 1, "visible", true);
    const char *type = node_text(layer, "type");
    if (text_is(type, "group"))
        json_object_set_new(fields, "layers", json_array());
    else if (text_is(type, "imagelayer"))
        json_object_set_new(fields, "image", json_string(""));
    else if (text_is(type, "objectgroup"))
        json_object_update_new(fields, json_pack("{ss s[]}", "draworder", "topdown", "objects"));
    return fields;
}

static json_t *defaults_of(const json_t *node, const char *key)
{
    if (is(key, "objects"))
        return json_pack("{ss ss si si si si si sb}", "name", "", "type", "", "x", 0, "y", 0,
                         "width", 0, "height", 0, "rotation", 0, "visible", true);
    if (is(key, "layers") || is(key, "objectgroup"))
        return defaults_of_layer(node);
    if (is(key, "tilesets") && !*node_text(node, "source"))
        return json_pack("{ss si si}", "name", "", "margin", 0, "spacing", 0);
    if (is(key, "wangsets"))
        return json_pack("{ss si s[] s[]}", "name", "", "tile", -1, "colors", "wangtiles");
    if (is(key, "colors"))
        return json_pack("{ss si si}", "name", "", "tile", -1, "probability", 1);
    if (is(key, "map"))
        return json_pack("{ss s[] s[]}", "renderorder", "right-down", "layers", "tilesets");
    return NULL;
}

static void tidy_node(json_t *node, const char *key, void *unused)
{
    (void)unused;
    if (is(key, "tilesets"))
        plain_tidy_terrains(node);
    else if (is(key, "objects") || is(key, "tiles"))
        move_class(node);
    else if (is(key, "objectgroup"))
        json_object_set_new(node, "type", json_string("objectgroup"));
    give_types(node);
    plain_tidy_properties(node);
    json_t *defaults = defaults_of(node, key);
    if (defaults)
        json_object_update_missing_new(node, defaults);
}

void plain_tidy(json_t *node, const char *key)
{
    plain_walk(node, key, tidy_node, NULL);
}

void plain_add(json_t *node, const char *key, double amount)
{
    double number = value_number(json_object_get(node, key));
    if (amount != 0)
        json_object_set_new(node, key, number_to_json((isnan(number) ? 0 : number) + amount));
}
