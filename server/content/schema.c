#include "content/schema.h"

#include <string.h>

#include "content/facts.h"
#include "content/kinds.h"
#include "content/languages/translation.h"
#include "content/object_classes.h"
#include "content/shapes/placement.h"
#include "content/shapes/shapes.h"

/* The loader takes capitals, and spaces round a name. */
#define NAME_PATTERN "[A-Za-z0-9_]{1,48}"
static const char NAME[] = "^\\s*" NAME_PATTERN "\\s*$",
                  REFERENCE[] = "^\\s*(" NAME_PATTERN ":)?" NAME_PATTERN "\\s*$";

typedef json_t *Describer(const Field *field);
static Describer describe_value;

static json_t *text_like(const char *pattern)
{
    return json_pack("{ssss}", "type", "string", "pattern", pattern);
}

static json_t *describe_number(const Field *field)
{
    return json_pack("{sssisi}", "type", "integer", "minimum", field->least, "maximum",
                     field->most);
}

static json_t *describe_range(const Field *field)
{
    return json_pack("{sssisiso}", "type", "array", "minItems", 2, "maxItems", 2, "items",
                     describe_number(field));
}

static json_t *describe_flag(const Field *field)
{
    (void)field;
    return json_pack("{ss}", "type", "boolean");
}

static json_t *describe_text(const Field *field)
{
    json_t *schema = text_like("^[^\\u0000-\\u001f]*$");
    json_object_update_new(
        schema, json_pack("{sisi}", "minLength", field->least, "maxLength", field->most));
    return schema;
}

static json_t *describe_string(const Field *field)
{
    static const char *const PATTERNS[FIELD_TYPE_COUNT] = {
        [FIELD_NAME] = NAME,
        [FIELD_REFERENCE] = REFERENCE,
        [FIELD_STORY_FLAG] = REFERENCE,
        [FIELD_COLOUR] = "^\\s*#[0-9A-Fa-f]{6}\\s*$",
        [FIELD_IMAGE] = ".",
        [FIELD_SHEET] = ".",
        [FIELD_SCRIPT] = "\\.[Ll][Uu][Aa]\\s*$",
    };
    return text_like(PATTERNS[field->type]);
}

static json_t *describe_choice(const Field *field)
{
    json_t *choices = json_array();
    for (const char *const *choice = field->choices; *choice; choice++)
        json_array_append_new(choices, json_string(*choice));
    return json_pack("{ssso}", "type", "string", "enum", choices);
}

static json_t *describe_list(const Field *field)
{
    return json_pack("{sssisiso}", "type", "array", "minItems", field->least, "maxItems",
                     field->most, "items", describe_value(field->element));
}

/* The field's own help, then what its type asks for. */
static json_t *description_of(const Field *field)
{
    const Field *value = field->type == FIELD_LIST ? field->element : field;
    switch (value->type) {
    case FIELD_RANGE:
        return json_sprintf("%s Give [least, most].", field->help);
    case FIELD_IMAGE:
    case FIELD_SCRIPT:
        return json_sprintf("%s Give a path from the pack's folder.", field->help);
    case FIELD_SHEET:
        return json_sprintf("%s Give the path, from the pack's folder, of a PNG of 12 by 4 frames.",
                            field->help);
    case FIELD_REFERENCE:
    case FIELD_TALLY:
        return json_sprintf("%s Names are from %s.json, or pack:name for another pack's.",
                            field->help, KINDS[value->kind].plural);
    default:
        return json_string(field->help);
    }
}

/* A null counts as leaving the key out. */
static void allow_null(json_t *schema)
{
    json_object_set_new(schema, "type", json_pack("[Os]", json_object_get(schema, "type"), "null"));
    json_array_append_new(json_object_get(schema, "enum"), json_null());
}

static json_t *describe_member(const Field *field)
{
    json_t *schema = json_pack("{so}", "description", description_of(field));
    json_object_update_new(schema, describe_value(field));
    if (!field->required)
        allow_null(schema);
    json_object_set_new(schema, "default", field_default(field)); /* NULL sets nothing. */
    return schema;
}

static json_t *describe_tally(const Field *field)
{
    return json_pack("{sssisisoso}", "type", "object", "minProperties", field->least,
                     "maxProperties", field->most, "propertyNames", text_like(REFERENCE),
                     "additionalProperties", describe_member(field->element));
}

static json_t *describe_shape(const Shape *shape)
{
    json_t *properties = json_object(), *required = json_array();
    for (const Field *field = shape->fields; field->key; field++) {
        json_object_set_new(properties, field->key, describe_member(field));
        if (field->required)
            json_array_append_new(required, json_string(field->key));
    }
    return json_pack("{sssosbso}", "type", "object", "required", required, "additionalProperties",
                     false, "properties", properties);
}

static json_t *describe_record(const Field *field)
{
    /* A condition holds others, so it is described once and referred to. */
    if (field->shape == &CONDITION_SHAPE)
        return json_pack("{sss[{ss}]}", "type", "object", "allOf", "$ref",
                         "#/definitions/condition");
    return describe_shape(field->shape);
}

static json_t *keys_by_part_kind(void)
{
    json_t *by_kind = json_object();
    for (size_t kind = 0; PART_KIND_NAMES[kind]; kind++) {
        json_t *keys = json_array();
        for (const Field *field = PART_SHAPE.fields; field->key; field++)
            if (field->part_kinds >> kind & 1)
                json_array_append_new(keys, json_string(field->key));
        json_object_set_new(by_kind, PART_KIND_NAMES[kind], keys);
    }
    return by_kind;
}

/* Tells the studio's forms what the type alone does not. */
static json_t *annotated(json_t *schema, const Field *field)
{
    static const char *const WIDGETS[FIELD_TYPE_COUNT] = {
        [FIELD_RANGE] = "range",           [FIELD_NAME] = "name",     [FIELD_COLOUR] = "colour",
        [FIELD_IMAGE] = "image",           [FIELD_SHEET] = "sheet",   [FIELD_PAGE] = "page",
        [FIELD_STORY_FLAG] = "story_flag", [FIELD_SCRIPT] = "script",
    };
    json_object_set_new(schema, "x-widget", json_string(WIDGETS[field->type])); /* or nothing */
    if (field->type == FIELD_REFERENCE || field->type == FIELD_TALLY)
        json_object_set_new(field->type == FIELD_TALLY ? json_object_get(schema, "propertyNames")
                                                       : schema,
                            "x-kind", json_string(KINDS[field->kind].plural));
    if (field->choices == DEED_NAMES)
        json_object_set_new(schema, "x-with", keys_by_deed());
    if (field->choices == PART_KIND_NAMES)
        json_object_set_new(schema, "x-with", keys_by_part_kind());
    return schema;
}

static json_t *describe_value(const Field *field)
{
    static Describer *const DESCRIBERS[FIELD_TYPE_COUNT] = {
        [FIELD_NUMBER] = describe_number,     [FIELD_RANGE] = describe_range,
        [FIELD_FLAG] = describe_flag,         [FIELD_TEXT] = describe_text,
        [FIELD_NAME] = describe_string,       [FIELD_CHOICE] = describe_choice,
        [FIELD_COLOUR] = describe_string,     [FIELD_IMAGE] = describe_string,
        [FIELD_SHEET] = describe_string,      [FIELD_REFERENCE] = describe_string,
        [FIELD_RECORD] = describe_record,     [FIELD_LIST] = describe_list,
        [FIELD_TALLY] = describe_tally,       [FIELD_PAGE] = describe_text,
        [FIELD_STORY_FLAG] = describe_string, [FIELD_SCRIPT] = describe_string,
    };
    return annotated(DESCRIBERS[field->type](field), field);
}

/* A file whose keys name definitions. Takes `value`. */
static json_t *describe_keyed(json_t *value)
{
    return json_pack("{sss{}s{s[{ss}o]}so}", "type", "object", "properties", "propertyNames",
                     "anyOf", "const", "$schema", text_like(REFERENCE), "additionalProperties",
                     value);
}

static json_t *describe_definitions(const Kind *kind)
{
    json_t *definition = json_pack(
        "{so}", "description",
        json_sprintf("One %s, under its name, or under the pack:name of one that it replaces.",
                     kind->noun));
    json_object_update_new(definition, describe_shape(kind->shape));
    return describe_keyed(definition);
}

static json_t *describe_placements(void)
{
    json_t *object = describe_shape(&PLACEMENT_SHAPE);
    json_object_set_new(json_object_get(object, "properties"), "properties",
                        json_pack("{sss[ss]}", "description", "Its properties, as in a map.",
                                  "type", "object", "null"));
    return describe_keyed(json_pack("{sss[ss]so}", "description", "What is added to this zone.",
                                    "type", "array", "null", "items", object));
}

static json_t *describe_translations(const char *help)
{
    json_t *line = describe_text(&(Field){.most = TRANSLATION_CHARACTERS_MAX}),
           *forms = json_object();
    for (const char *const *form = PLURAL_FORMS; *form; form++)
        json_object_set(forms, *form, line);
    json_t *plural = json_pack("{sss[s]sbso}", "type", "object", "required", "other",
                               "additionalProperties", false, "properties", forms),
           *blank = json_pack("{s[ss]s[s]s{sb}}", "type", "object", "null", "required",
                              TRANSLATION_TO_DO, "properties", TRANSLATION_TO_DO, true);
    return json_pack("{sss[ss]s{s[ooo]}}", "description", help, "type", "object", "null",
                     "additionalProperties", "anyOf", line, plural, blank);
}

static json_t *describe_language(void)
{
    json_t *schema = describe_shape(&LANGUAGE_SHAPE),
           *properties = json_object_get(schema, "properties");
    json_object_set_new(properties, "texts",
                        describe_translations("The packs' texts, each under its original."));
    json_object_set_new(properties, "interface",
                        describe_translations("The interface's messages, each under its key."));
    json_object_set_new(schema, "title", json_string("A Tilehold pack's languages/TAG.json"));
    return schema;
}

/* Takes `body`. Draft 7 is the one that editors know best. */
static void add_file(json_t *schemas, const char *stem, json_t *body)
{
    json_t *schema = json_pack("{sssoss}", "$schema", "http://json-schema.org/draft-07/schema#",
                               "title", json_sprintf("A Tilehold pack's %s.json", stem), "$comment",
                               "Written by `tilehold schema`; do not edit.");
    json_object_update_new(schema, body);
    json_object_set_new(json_object_get(schema, "properties"), "$schema",
                        json_pack("{ssss}", "description",
                                  "Where an editor finds this schema. Tilehold ignores it.", "type",
                                  "string"));
    json_object_set_new(schemas, stem, schema);
}

static json_t *describe_class(const ObjectClass *class)
{
    json_t *schema = json_pack("{ss}", "description", class->help);
    json_object_update_new(schema, describe_shape(&(Shape){class->fields, NULL}));
    json_object_del(schema, "additionalProperties"); /* Authors may keep their own. */
    for (const Field *field = class->fields; field->key; field++) {
        json_t *kinds = field->part_kinds ? json_array() : NULL;
        for (size_t kind = 0; PART_KIND_NAMES[kind]; kind++)
            if (field->part_kinds >> kind & 1)
                json_array_append_new(kinds, json_string(PART_KIND_NAMES[kind]));
        json_object_set_new(json_object_get(json_object_get(schema, "properties"), field->key),
                            "x-part-kinds", kinds);
    }
    return schema;
}

static void add_objects(json_t *schemas)
{
    json_t *classes = json_object();
    for (const ObjectClass *class = OBJECT_CLASSES; class->name; class ++)
        json_object_set_new(classes, class->name, describe_class(class));
    add_file(schemas, "objects",
             json_pack("{ssssso}", "title", "The name and properties of each class of map object",
                       "type", "object", "properties", classes));
    json_object_del(json_object_get(json_object_get(schemas, "objects"), "properties"), "$schema");
}

json_t *content_schemas(void)
{
    json_t *schemas = json_object();
    add_file(schemas, "pack", describe_shape(&MANIFEST_SHAPE));
    add_file(schemas, "looks", describe_shape(&LOOKS_SHAPE));
    add_file(schemas, "placements", describe_placements());
    add_file(schemas, "language", describe_language());
    for (const Kind *kind = KINDS; kind < KINDS + KIND_COUNT; kind++)
        add_file(schemas, kind->plural, describe_definitions(kind));
    add_objects(schemas);

    json_t *condition = describe_shape(&CONDITION_SHAPE);
    allow_null(condition);
    static const KindId CONDITIONAL[] = {KIND_STATION, KIND_QUEST, KIND_DIALOGUE};
    for (size_t i = 0; i < COUNT_OF(CONDITIONAL); i++)
        json_object_set_new(json_object_get(schemas, KINDS[CONDITIONAL[i]].plural), "definitions",
                            json_pack("{sO}", "condition", condition));
    json_decref(condition);
    return schemas;
}

void schema_strip_annotations(json_t *schema)
{
    json_t *objects = json_pack("[O]", schema);
    for (size_t i = 0; i < json_array_size(objects); i++) {
        json_t *object = json_array_get(objects, i), *member = NULL;
        const char *key = NULL;
        void *next = NULL;
        json_object_foreach_safe(object, next, key, member)
        {
            if (strncmp(key, "x-", 2) == 0)
                json_object_del(object, key);
            else if (json_is_object(member))
                json_array_append(objects, member);
        }
    }
    json_decref(objects);
}
