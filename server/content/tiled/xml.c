/* xml.c: builds, from Tiled's XML, the tree that its JSON would have given. */
#include <libxml/parser.h>
#include <string.h>

#include "content/tiled/document.h"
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
};

static const struct {
    const char *attribute, *key;
} IMAGE_KEYS[] = {
    {"source", "image"},
    {"width", "imagewidth"},
    {"height", "imageheight"},
    {"trans", "transparentcolor"},
};

static const char TOO_MANY_ATTRIBUTES[] = "an element has more than 256 attributes";

/* As libxml2 lays them out. */
typedef struct {
    const char *name, *prefix, *uri, *value, *value_end;
} Attribute;

typedef struct {
    const char *name; /* in the parser's dictionary */
    json_t *node;     /* NULL if the element is passed over */
} Element;

typedef struct {
    Reader *reader;
    Document *document;
    xmlParserCtxt *parser;
    Element open[DEPTH_MAX];
    size_t depth;
    XmlStream stream;
    int own_names; /* that the parser starts with */
    Buffer text;   /* of the element that is open */
} Builder;

static bool is(const char *name, const char *other)
{
    return strcmp(name, other) == 0;
}

static void fail(Builder *builder, int line, const char *cause)
{
    Reader *reader = builder->reader;
    reader->place = reader_keep(reader, mem_format("line %d", line));
    reader_fail(reader, "bad XML: %.*s", (int)strcspn(cause, "\n"), cause);
}

static void refuse(Builder *builder, const char *cause)
{
    fail(builder, builder->parser->input->line, cause);
    xmlStopParser(builder->parser);
}

static size_t size_of(const Attribute *attribute)
{
    return (size_t)(attribute->value_end - attribute->value);
}

static void gather_text(Builder *builder, const void *text, size_t size)
{
    if (reader_spend(builder->reader, BUDGET_TEXT_BYTES, size))
        buffer_append(&builder->text, text, size);
}

static void gather_tile(Builder *builder, const Attribute *attributes, size_t count)
{
    gather_text(builder, "0", 1); /* the id of an empty cell, or a harmless leading zero */
    for (size_t i = 0; i < count; i++)
        if (is(attributes[i].name, "gid"))
            gather_text(builder, attributes[i].value, size_of(&attributes[i]));
    gather_text(builder, ",", 1);
}

static json_t *fields_of(Builder *builder, const Attribute *attributes, size_t count)
{
    json_t *fields = json_object();
    for (size_t i = 0; i < count; i++)
        if (reader_spend(builder->reader, BUDGET_TEXT_BYTES,
                         strlen(attributes[i].name) + size_of(&attributes[i])))
            json_object_set_new(fields, attributes[i].name,
                                json_stringn(attributes[i].value, size_of(&attributes[i])));
    return fields;
}

/* From `x,y x,y`. The numbers stay text, to be checked as any others are. */
static json_t *points_of(Builder *builder, const char *text)
{
    json_t *points = json_array();
    while (text && *(text += strspn(text, " ")) &&
           reader_spend(builder->reader, BUDGET_VALUES, 3)) {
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
static json_t *attach(Builder *builder, const struct Rule *rule, json_t *parent, json_t *fields)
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
        json_object_set_new(
            parent, rule->key,
            points_of(builder, json_string_value(json_object_get(fields, "points"))));
        return NULL;
    }
}

static json_t *build(Builder *builder, const char *name, const Attribute *attributes, size_t count)
{
    if (!builder->depth) {
        builder->document->root = fields_of(builder, attributes, count);
        json_object_set_new(builder->document->root, "type", json_string(name));
        return builder->document->root;
    }
    const Element *parent = &builder->open[builder->depth - 1];
    const struct Rule *rule = parent->node ? rule_for(name, parent->name) : NULL;
    if (rule && rule->form == AS_TILE) {
        gather_tile(builder, attributes, count);
        return NULL;
    }
    if (!rule || !reader_spend(builder->reader, BUDGET_VALUES, count + 1))
        return NULL;
    builder->text.size = 0;
    json_t *fields = fields_of(builder, attributes, count);
    json_t *node = attach(builder, rule, parent->node, fields);
    json_decref(fields);
    return node;
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int count, int defaulted,
                     const xmlChar **attributes)
{
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces, (void)defaulted;
    Builder *builder = context;
    if (builder->depth == DEPTH_MAX) {
        refuse(builder, "elements are nested too deeply");
        return;
    }
    if (count + builder->parser->nsNr / 2 > ATTRIBUTES_MAX) {
        refuse(builder, TOO_MANY_ATTRIBUTES);
        return;
    }
    json_t *node = build(builder, (const char *)name, (const Attribute *)attributes, (size_t)count);
    builder->open[builder->depth++] = (Element){(const char *)name, node};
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

static void on_text(void *context, const xmlChar *text, int size)
{
    Builder *builder = context;
    const Element *element = builder->depth ? &builder->open[builder->depth - 1] : NULL;
    if (element && (holds_tiles(element) || holds_value(element)))
        gather_text(builder, text, (size_t)size);
}

static void on_instruction(void *context, const xmlChar *target, const xmlChar *note)
{
    Builder *builder = context;
    const Element *element = builder->depth ? &builder->open[builder->depth - 1] : NULL;
    if (element && holds_tiles(element) && note && is((const char *)target, LIFTED_TILES))
        json_object_set_new(element->node, "data",
                            json_integer(strtoll((const char *)note, NULL, 10)));
}

/* Less the spaces that it starts with. */
static Span take_text(Builder *builder)
{
    Span text = {builder->text.size ? (const char *)builder->text.bytes : "", builder->text.size};
    for (; text.size && (unsigned char)*text.start <= ' '; text.size--)
        text.start++;
    builder->text.size = 0;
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
static void lift_chunk(Builder *builder)
{
    json_t *chunks = json_object_get(builder->open[builder->depth - 1].node, "chunks");
    size_t last = json_array_size(chunks) - 1;
    json_int_t index = (json_int_t)builder->document->pieces.count;
    if (document_take_chunk(builder->document, json_array_get(chunks, last)))
        json_array_set_new(chunks, last, json_integer(index));
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    (void)name, (void)prefix, (void)uri;
    Builder *builder = context;
    const Element *element = &builder->open[--builder->depth];
    if (!element->node)
        return;
    Span text = take_text(builder);
    if (holds_tiles(element) && text.size)
        json_object_set_new(element->node, "data", json_stringn(text.start, text.size));
    else if (holds_value(element))
        json_object_set_new(element->node, "value", value_of(element->node, text));
    if (builder->depth && is(element->name, "chunk"))
        lift_chunk(builder);
}

/* Declarations can multiply text, or name other files. A DTD that is only named is never read. */
static void on_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id)
{
    (void)name, (void)public_id, (void)system_id;
    Builder *builder = context;
    if (*builder->parser->input->cur == '[')
        refuse(builder, "entities are not allowed, nor other declarations in a DOCTYPE");
}

static void on_error(void *context, xmlError *error)
{
    if (error->level >= XML_ERR_ERROR)
        fail(context, error->line, error->message ? error->message : "");
}

/* libxml2 would print a fault of the encoding itself, past the log. The parse fails of it anyway.
 */
static void keep_quiet(void *context, const char *format, ...)
{
    (void)context, (void)format;
}

/* libxml2 compares each attribute with every other before on_start hears of any, which could take
 * hours. Its lists of them grow by doubling. */
static bool is_far_past_attributes_max(const xmlParserCtxt *parser)
{
    enum { FIELDS = sizeof(Attribute) / sizeof(char *) };
    return parser && parser->maxatts / FIELDS + parser->nsNr / 2 > 8 * ATTRIBUTES_MAX;
}

static void on_document(void *context)
{
    Builder *builder = context;
    builder->own_names = xmlDictSize(builder->parser->dict);
}

/* Its dictionary stops growing, and from then on each name costs as much as all before it. */
static void check_names(Builder *builder)
{
    const xmlParserCtxt *parser = builder->parser;
    if (parser && xmlDictSize(parser->dict) - builder->own_names > NAMES_MAX)
        reader_fail(builder->reader, "has more than %d different names of elements and attributes",
                    NAMES_MAX);
}

static int feed(void *context, char *out, int room)
{
    Builder *builder = context;
    if (is_far_past_attributes_max(builder->parser))
        fail(builder, builder->parser->input->line, TOO_MANY_ATTRIBUTES);
    check_names(builder);
    Span text = lift_from_xml(&builder->stream, (size_t)room);
    memcpy(out, text.start, text.size);
    return (int)text.size;
}

void document_parse_xml(Reader *reader, Document *document)
{
    xmlSAXHandler handlers = {
        .initialized = XML_SAX2_MAGIC,
        .startDocument = on_document,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .processingInstruction = on_instruction,
        .internalSubset = on_doctype,
        .serror = (xmlStructuredErrorFunc)on_error, /* Later versions make `error` const. */
    };
    Builder builder = {.reader = reader, .document = document, .stream.window = document->window};
    xmlSetGenericErrorFunc(NULL, keep_quiet);
    builder.parser =
        xmlCreateIOParserCtxt(&handlers, &builder, feed, NULL, &builder, XML_CHAR_ENCODING_NONE);
    if (!builder.parser)
        abort(); /* out of memory */
    /* As no entity can be declared, NOENT decodes only the likes of `&amp;`. */
    xmlCtxtUseOptions(builder.parser, XML_PARSE_NONET | XML_PARSE_NOENT);
    if (xmlParseDocument(builder.parser) != 0)
        fail(&builder, 1, "it cannot be decoded");
    check_names(&builder);
    xmlFreeDoc(builder.parser->myDoc);
    xmlFreeParserCtxt(builder.parser);
    buffer_free(&builder.stream.rest);
    buffer_free(&builder.text);
}
