#include "content/porting/names.h"

#include <string.h>

#include "content/object_classes.h"
#include "content/tiled/node.h"
#include "content/tiled/plain.h"

const char *name_without_pack(const char *key)
{
    const char *colon = strchr(key, ':');
    return colon ? colon + 1 : key;
}

static void set_property(json_t *object, const char *name, const char *value)
{
    json_object_update_missing_new(object, json_pack("{s[]}", "properties"));
    json_t *properties = json_object_get(object, "properties"), *property = NULL;
    size_t index = 0;
    json_array_foreach(properties, index, property) {
        if (text_is(node_text(property, "name"), name)) {
            json_object_set_new(property, "value", json_string(value));
            return;
        }
    }
    json_array_append_new(properties,
                          json_pack("{ss ss ss}", "name", name, "type", "string", "value", value));
}

static void change_in_object(const TiledObject *original, json_t *object, const Field *field,
                             Rename *rename, void *context)
{
    bool is_name = strcmp(field->key, "name") == 0;
    const char *written = is_name ? original->name : tiled_property(original, field->key);
    if (!written || !*written)
        return;
    Word name = word_folded(written), changed = rename(context, field->kind, name);
    if (!*changed.text || strcmp(changed.text, name.text) == 0)
        return;
    if (is_name)
        json_object_set_new(object, "name", json_string(changed.text));
    else
        set_property(object, field->key, changed.text);
}

void names_change_in_map(Bundle *bundle, Rename *rename, void *context)
{
    json_t *objects = plain_objects(bundle->map);
    for (size_t i = 0; i < bundle->original->object_count; i++) {
        const TiledObject *original = &bundle->original->objects[i];
        const ObjectClass *class = OBJECT_CLASSES;
        while (class->name && !tiled_is_class(original, class->name))
            class += 1;
        for (const Field *field = class->fields; field && field->key; field++)
            if (field->type == FIELD_REFERENCE)
                change_in_object(original, json_array_get(objects, i), field, rename, context);
    }
    json_decref(objects);
}

/* Returns whether every name in it is known. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the table of fields. */
static bool change_in_value(const Field *field, json_t *value, Rename *rename, void *context)
{
    if (field->type == FIELD_REFERENCE && json_string_length(value)) {
        Word changed = rename(context, field->kind, word_of_json(value));
        return *changed.text && json_string_set(value, changed.text) == 0;
    }
    bool is_known = true;
    if (field->type == FIELD_RECORD)
        for (const Field *member = field->shape->fields; member->key; member++)
            is_known &=
                change_in_value(member, json_object_get(value, member->key), rename, context);
    return is_known;
}

void names_change_in_zone(Bundle *bundle, json_t *zone, Rename *rename, void *context)
{
    bundle_add_script(bundle, json_object_get(zone, "script"));
    for (const Field *field = KINDS[KIND_ZONE].shape->fields; field->key; field++) {
        if (change_in_value(field, json_object_get(zone, field->key), rename, context))
            continue;
        json_object_del(zone, field->key);
        faults_add(bundle->faults, FAULT_WARNING, "zones.json", field->key,
                   "names what is not here, so it is left out");
    }
}
