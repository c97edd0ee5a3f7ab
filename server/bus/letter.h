/* letter.h: packing a letter at a cost that does not grow with the number of kinds. protobuf-c asks
 * each member of a oneof whether it is the chosen one, which is most of the work for a command. */
#pragma once

#include "protocol/bus.pb-c.h"

typedef struct {
    Pb__Letter letter;
    ProtobufCMessageDescriptor type;
    ProtobufCFieldDescriptor fields[2];
} NarrowLetter;

/* A shallow copy within `room`, whose type has only its sender and its own kind. It packs to the
 * same bytes, but only through the protobuf_c_message functions, or as part of another message. */
Pb__Letter *letter_narrow(const Pb__Letter *letter, NarrowLetter *room);
