/* properties.c: gives each custom property a `type`, and a `value` of that type. */
#include "content/tiled/plain/parts.h"

static const char *type_of(const json_t *value)
{
    return json_is_boolean(value)   ? "bool"
           : json_is_integer(value) ? "int"
           : json_is_real(value)    ? "float"
           : json_is_object(value)  ? "class"
           : json_is_array(value)   ? "list"
                                    : "string";
}

static void tidy_property(json_t *property);

/* XML has a class's members, and a list's items, as elements within it. */
/* NOLINTNEXTLINE(misc-no-recursion): both parsers limit the depth. */
static json_t *gather(json_t *property, bool is_list)
{
    const char *key = is_list ? "items" : "properties";
    json_t *gathered = is_list ? json_array() : json_object();
    size_t index = 0;
    json_t *member = NULL;
    json_array_foreach(json_object_get(property, key), index, member) {
        tidy_property(member);
        if (is_list)
            json_array_append(gathered, member);
        else
            json_object_set(gathered, node_text(member, "name"), json_object_get(member, "value"));
    }
    json_object_del(property, key);
    return gathered;
}

/* NULL leaves the value as it is, so that a check can still say what is wrong with it. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static json_t *typed_value(json_t *property, const char *type, const json_t *value)
{
    if (value && !json_is_string(value))
        return NULL;
    if (text_is(type, "class") || text_is(type, "list"))
        return gather(property, text_is(type, "list"));
    if (text_is(type, "int") || text_is(type, "float") || text_is(type, "object"))
        return number_to_json(value_number(value));
    if (text_is(type, "bool") && value)
        return json_boolean(value_is_true(value));
    return NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void tidy_property(json_t *property)
{
    const json_t *value = json_object_get(property, "value");
    if (!*node_text(property, "type"))
        json_object_set_new(property, "type", json_string(type_of(value)));
    json_t *better = typed_value(property, node_text(property, "type"), value);
    if (better)
        json_object_set_new(property, "value", better);
}

void plain_tidy_properties(json_t *node)
{
    /* Before Tiled 1.2, types were kept apart. */
    const json_t *types = json_object_get(node, "propertytypes");
    size_t index = 0;
    json_t *property = NULL;
    json_array_foreach(json_object_get(node, "properties"), index, property) {
        json_t *type = json_object_get(types, node_text(property, "name"));
        if (type)
            json_object_set(property, "type", type);
        tidy_property(property);
    }
    json_object_del(node, "propertytypes");
}
