#include "bus/letter.h"

Pb__Letter *letter_narrow(const Pb__Letter *letter, NarrowLetter *room)
{
    const ProtobufCMessageDescriptor *whole = &pb__letter__descriptor;
    const ProtobufCFieldDescriptor *sender = &whole->fields[0];
    const ProtobufCFieldDescriptor *kind =
        protobuf_c_message_descriptor_get_field(whole, letter->kind_case);
    room->type = *whole;
    room->type.fields = room->fields;
    room->type.n_fields = 0;
    room->fields[room->type.n_fields++] = *sender;
    if (kind)
        room->fields[room->type.n_fields++] = *kind;
    room->letter = *letter;
    room->letter.base.descriptor = &room->type;
    return &room->letter;
}
