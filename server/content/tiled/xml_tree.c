#include "content/tiled/xml_tree.h"

#include <string.h>

#include "content/tiled/node.h"

typedef enum {
    AS_ITEM,   /* a new object in the parent's list `key` */
    AS_FIELD,  /* a new object, which is the parent's `key` */
    AS_PARENT, /* no object: its attributes and children are the parent's */
    AS_IMAGE,  /* the same, with the attributes renamed */
    AS_POINTS, /* the parent's list of points `key` */
    AS_TILE,   /* one id of tile data */
} Form;

/* The first row that fits is taken. Any other element is passed over with all that is in it. */
static const struct Rule {
    const char *name, *parent; /* NULL for any parent */
    Form form;
    const char *key, *type;
} RULES[] = {
    {"tile", "data", AS_TILE, NULL, NULL},
    {"tile", "chunk", AS_TILE, NULL, NULL},
    {"tile", "tileset", AS_ITEM, "tiles", NULL},
    {"tileset", "template", AS_FIELD, "tileset", NULL},
    {"tileset", "map", AS_ITEM, "tilesets", NULL},
    {"tileoffset", "tileset", AS_FIELD, "tileoffset", NULL},
    {"grid", "tileset", AS_FIELD, "grid", NULL},
    {"transformations", "tileset", AS_FIELD, "transformations", NULL},
    {"terraintypes", "tileset", AS_PARENT, NULL, NULL},
    {"terrain", "terraintypes", AS_ITEM, "terrains", NULL},
    {"wangsets", "tileset", AS_PARENT, NULL, NULL},
    {"wangset", "wangsets", AS_ITEM, "wangsets", NULL},
    {"wangcolor", "wangset", AS_ITEM, "colors", NULL},
    {"wangcornercolor", "wangset", AS_ITEM, "cornercolors", NULL},
    {"wangedgecolor", "wangset", AS_ITEM, "edgecolors", NULL},
    {"wangtile", "wangset", AS_ITEM, "wangtiles", NULL},
    {"image", NULL, AS_IMAGE, NULL, NULL},
    {"animation", "tile", AS_PARENT, NULL, NULL},
    {"frame", "animation", AS_ITEM, "animation", NULL},
    {"objectgroup", "tile", AS_FIELD, "objectgroup", NULL},
    {"objectgroup", NULL, AS_ITEM, "layers", "objectgroup"},
    {"layer", NULL, AS_ITEM, "layers", "tilelayer"},
    {"imagelayer", NULL, AS_ITEM, "layers", "imagelayer"},
    {"group", NULL, AS_ITEM, "layers", "group"},
    {"data", "layer", AS_PARENT, NULL, NULL},
    {"chunk", "data", AS_ITEM, "chunks", NULL},
    {"object", "template", AS_FIELD, "object", NULL},
    {"object", "objectgroup", AS_ITEM, "objects", NULL},
    {"ellipse", "object", AS_FIELD, "ellipse", NULL},
    {"capsule", "object", AS_FIELD, "capsule", NULL},
    {"point", "object", AS_FIELD, "point", NULL},
    {"text", "object", AS_FIELD, "text", NULL},
    {"polygon", "object", AS_POINTS, "polygon", NULL},
    {"polyline", "object", AS_POINTS, "polyline", NULL},
    {"properties", NULL, AS_PARENT, NULL, NULL},
    {"property", "properties", AS_ITEM, "properties", NULL},
    {"item", "property", AS_ITEM, "items", NULL},
    {"item", "item", AS_ITEM, "items", NULL},
};

static const struct {
    const char *attribute, *key;
} IMAGE_KEYS[] = {
    {"source", "image"},
    {"width", "imagewidth"},
    {"height", "imageheight"},
    {"trans", "transparentcolor"},
};

static bool is(const char *name, const char *other)
{
    return strcmp(name, other) == 0;
}

static size_t size_of(const Attribute *attribute)
{
    return (size_t)(attribute->value_end - attribute->value);
}

static void gather_text(XmlTree *tree, const void *text, size_t size)
{
    if (reader_spend(tree->reader, BUDGET_TEXT_BYTES, size))
        buffer_append(&tree->text, text, size);
}

static void gather_tile(XmlTree *tree, const Attribute *attributes, size_t count)
{
    gather_text(tree, "0", 1); /* the id of an empty cell, or a harmless leading zero */
    for (size_t i = 0; i < count; i++)
        if (is(attributes[i].name, "gid"))
            gather_text(tree, attributes[i].value, size_of(&attributes[i]));
    gather_text(tree, ",", 1);
}

static json_t *fields_of(XmlTree *tree, const Attribute *attributes, size_t count)
{
    json_t *fields = json_object();
    for (size_t i = 0; i < count; i++)
        if (reader_spend(tree->reader, BUDGET_TEXT_BYTES,
                         strlen(attributes[i].name) + size_of(&attributes[i])))
            json_object_set_new(fields, attributes[i].name,
                                json_stringn(attributes[i].value, size_of(&attributes[i])));
    return fields;
}

/* From `x,y x,y`. The numbers stay text, to be checked as any others are. */
static json_t *points_of(XmlTree *tree, const char *text)
{
    json_t *points = json_array();
    while (text && *(text += strspn(text, " ")) && reader_spend(tree->reader, BUDGET_VALUES, 3)) {
        size_t x_size = strcspn(text, ", ");
        const char *y = text + x_size + (text[x_size] == ',');
        size_t y_size = strcspn(y, " ");
        json_array_append_new(points, json_pack("{ss%ss%}", "x", text, x_size, "y", y, y_size));
        text = y + y_size;
    }
    return points;
}

static const struct Rule *rule_for(const char *name, const char *parent)
{
    for (size_t i = 0; i < COUNT_OF(RULES); i++)
        if (is(name, RULES[i].name) && (!RULES[i].parent || is(parent, RULES[i].parent)))
            return &RULES[i];
    return NULL;
}

/* Returns the object that the element's children belong to. */
static json_t *attach(XmlTree *tree, const struct Rule *rule, json_t *parent, json_t *fields)
{
    switch (rule->form) {
    case AS_ITEM:
        if (rule->type)
            json_object_set_new(fields, "type", json_string(rule->type));
        if (!json_is_array(json_object_get(parent, rule->key)))
            json_object_set_new(parent, rule->key, json_array());
        json_array_append(json_object_get(parent, rule->key), fields);
        return fields;
    case AS_FIELD:
        json_object_set(parent, rule->key, fields);
        return fields;
    case AS_PARENT:
        json_object_update_missing(parent, fields);
        return parent;
    case AS_IMAGE:
        json_object_set_new(parent, "image", json_string(""));
        for (size_t i = 0; i < COUNT_OF(IMAGE_KEYS); i++)
            json_object_set(parent, IMAGE_KEYS[i].key,
                            json_object_get(fields, IMAGE_KEYS[i].attribute));
        return NULL;
    default:
        json_object_set_new(parent, rule->key,
                            points_of(tree, json_string_value(json_object_get(fields, "points"))));
        return NULL;
    }
}

static json_t *build(XmlTree *tree, const char *name, const Attribute *attributes, size_t count)
{
    if (!tree->depth) {
        tree->document->root = fields_of(tree, attributes, count);
        json_object_set_new(tree->document->root, "type", json_string(name));
        return tree->document->root;
    }
    const Element *parent = &tree->open[tree->depth - 1];
    const struct Rule *rule = parent->node ? rule_for(name, parent->name) : NULL;
    if (rule && rule->form == AS_TILE) {
        gather_tile(tree, attributes, count);
        return NULL;
    }
    if (!rule || !reader_spend(tree->reader, BUDGET_VALUES, count + 1))
        return NULL;
    tree->text.size = 0;
    json_t *fields = fields_of(tree, attributes, count);
    json_t *node = attach(tree, rule, parent->node, fields);
    json_decref(fields);
    return node;
}

void xml_tree_open(XmlTree *tree, const char *name, const Attribute *attributes, size_t count)
{
    json_t *node = build(tree, name, attributes, count);
    tree->open[tree->depth++] = (Element){name, node};
}

static bool holds_tiles(const Element *element)
{
    return element->node && (is(element->name, "data") || is(element->name, "chunk"));
}

/* A property of several lines has its value there. */
static bool holds_value(const Element *element)
{
    return element->node && is(element->name, "property") &&
           !json_object_get(element->node, "value");
}

static bool holds_words(const Element *element)
{
    return element->node && is(element->name, "text");
}

void xml_tree_add_text(XmlTree *tree, const char *text, size_t size)
{
    const Element *element = tree->depth ? &tree->open[tree->depth - 1] : NULL;
    if (element && (holds_tiles(element) || holds_value(element) || holds_words(element)))
        gather_text(tree, text, size);
}

void xml_tree_add_instruction(XmlTree *tree, const char *target, const char *note)
{
    const Element *element = tree->depth ? &tree->open[tree->depth - 1] : NULL;
    if (element && holds_tiles(element) && note && is(target, LIFTED_TILES))
        json_object_set_new(element->node, "data", json_integer(strtoll(note, NULL, 10)));
}

/* Less the spaces that it starts with. */
static Span take_text(XmlTree *tree)
{
    Span text = {tree->text.size ? (const char *)tree->text.bytes : "", tree->text.size};
    for (; text.size && (unsigned char)*text.start <= ' '; text.size--)
        text.start++;
    tree->text.size = 0;
    return text;
}

/* A property that states no value has its type's default. */
static json_t *value_of(const json_t *property, Span text)
{
    const char *type = node_text(property, "type");
    if (!text.size && (is(type, "int") || is(type, "float")))
        return json_integer(0);
    return !text.size && is(type, "bool") ? json_false() : json_stringn(text.start, text.size);
}

/* Swaps the chunk that has just ended for its index. */
static void lift_chunk(XmlTree *tree)
{
    json_t *chunks = json_object_get(tree->open[tree->depth - 1].node, "chunks");
    size_t last = json_array_size(chunks) - 1;
    json_int_t index = (json_int_t)tree->document->pieces.count;
    if (document_take_chunk(tree->document, json_array_get(chunks, last)))
        json_array_set_new(chunks, last, json_integer(index));
}

void xml_tree_close(XmlTree *tree)
{
    const Element *element = &tree->open[--tree->depth];
    if (!element->node)
        return;
    if (holds_words(element) && tree->text.size)
        json_object_set_new(element->node, "text",
                            json_stringn((const char *)tree->text.bytes, tree->text.size));
    Span text = take_text(tree);
    if (holds_tiles(element) && text.size)
        json_object_set_new(element->node, "data", json_stringn(text.start, text.size));
    else if (holds_value(element))
        json_object_set_new(element->node, "value", value_of(element->node, text));
    if (tree->depth && is(element->name, "chunk"))
        lift_chunk(tree);
}

void xml_tree_free(XmlTree *tree)
{
    buffer_free(&tree->text);
}
