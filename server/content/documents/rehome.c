#include "content/documents/rehome.h"

#include <string.h>

#include "content/shapes/shapes.h"
#include "content/stack.h"

typedef struct {
    const char *pack;
    bool qualifies_names;
} Origin;

Word rehome_key(const char *pack, const char *member)
{
    Word name = word_folded(member);
    if (strchr(name.text, ':'))
        return name;
    char *text = mem_format("%s:%s", pack, name.text);
    Word key = word_folded(text);
    free(text);
    return key;
}

static void move_path(const char *pack, json_t *path)
{
    if (!json_string_length(path) || strcmp(pack, BUILT_PACK) == 0)
        return;
    char *folder = files_join("..", pack), *moved = files_join(folder, json_string_value(path));
    json_string_set(path, moved);
    free(folder);
    free(moved);
}

static void qualify_keys(const char *pack, json_t *tally)
{
    json_t *qualified = json_object();
    for (void *at = json_object_iter(tally); at; at = json_object_iter_next(tally, at))
        json_object_set(qualified, rehome_key(pack, json_object_iter_key(at)).text,
                        json_object_iter_value(at));
    json_object_clear(tally);
    json_object_update_new(tally, qualified);
}

// NOLINTBEGIN(misc-no-recursion): only as deep as the JSON, which its parser has bounded
static void rehome_record(Origin origin, const Shape *shape, json_t *record);

/* What has the wrong type is left for the content check. */
static void rehome_field(Origin origin, const Field *field, json_t *value)
{
    if (field->type == FIELD_IMAGE || field->type == FIELD_SHEET || field->type == FIELD_SCRIPT)
        move_path(origin.pack, value);
    else if (field->type == FIELD_RECORD && json_is_object(value))
        rehome_record(origin, field->shape, value);
    else if (field->type == FIELD_LIST)
        for (size_t i = 0; i < json_array_size(value); i++)
            rehome_field(origin, field->element, json_array_get(value, i));
    else if (field->type == FIELD_REFERENCE && origin.qualifies_names && json_is_string(value))
        json_string_set(value, rehome_key(origin.pack, json_string_value(value)).text);
    else if (field->type == FIELD_TALLY && origin.qualifies_names)
        qualify_keys(origin.pack, value);
}

static void rehome_record(Origin origin, const Shape *shape, json_t *record)
{
    for (const Field *field = shape->fields; field->key; field++)
        rehome_field(origin, field, json_object_get(record, field->key));
}

void rehome_definition(const char *pack, const Shape *shape, json_t *definition)
{
    rehome_record((Origin){pack, false}, shape, definition);
}

void rehome_manifest(const char *pack, json_t *manifest)
{
    rehome_record((Origin){pack, strcmp(pack, BUILT_PACK) != 0}, &MANIFEST_SHAPE, manifest);
}

/* Layers and objects are searched alike, since groups nest. */
void rehome_map(const char *pack, json_t *map)
{
    static const char *const PARTS[] = {"layers", "objects"};
    json_t *properties = json_object_get(map, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++) {
        json_t *property = json_array_get(properties, i);
        if (strcmp(word_of_json(json_object_get(property, "name")).text, "script") == 0)
            move_path(pack, json_object_get(property, "value"));
    }
    for (size_t part = 0; part < COUNT_OF(PARTS); part++) {
        json_t *list = json_object_get(map, PARTS[part]);
        for (size_t i = 0; i < json_array_size(list); i++)
            rehome_map(pack, json_array_get(list, i));
    }
}
// NOLINTEND(misc-no-recursion)
