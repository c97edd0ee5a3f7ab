#include "store/message_json.h"

#include <stdbool.h>

/* NOLINTBEGIN(misc-no-recursion): only as deep as save.proto nests */

/* The value at `index` of an array of the field's type. save.proto needs only these types, and a
 * test fails on the null that any other gives. */
static json_t *value_json(const ProtobufCFieldDescriptor *field, const void *values, size_t index)
{
    switch (field->type) {
    case PROTOBUF_C_TYPE_UINT32:
        return json_integer(((const uint32_t *)values)[index]);
    case PROTOBUF_C_TYPE_BOOL:
        return json_boolean(((const protobuf_c_boolean *)values)[index]);
    case PROTOBUF_C_TYPE_STRING:
        return json_string(((const char *const *)values)[index]);
    case PROTOBUF_C_TYPE_MESSAGE:
        return message_json(((const ProtobufCMessage *const *)values)[index]);
    default:
        return json_null();
    }
}

static json_t *list_json(const ProtobufCFieldDescriptor *field, const void *values, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, value_json(field, values, i));
    return list;
}

json_t *message_json(const ProtobufCMessage *message)
{
    if (!message)
        return json_null();
    json_t *object = json_object();
    for (size_t i = 0; i < message->descriptor->n_fields; i++) {
        const ProtobufCFieldDescriptor *field = &message->descriptor->fields[i];
        const void *member = (const char *)message + field->offset;
        const void *quantifier = (const char *)message + field->quantifier_offset;
        bool is_oneof = field->flags & PROTOBUF_C_FIELD_FLAG_ONEOF;
        if (field->label == PROTOBUF_C_LABEL_REPEATED)
            json_object_set_new(
                object, field->name,
                list_json(field, *(const void *const *)member, *(const size_t *)quantifier));
        else if (!is_oneof || *(const uint32_t *)quantifier == field->id)
            json_object_set_new(object, field->name, value_json(field, member, 0));
    }
    return object;
}

/* NOLINTEND(misc-no-recursion) */
