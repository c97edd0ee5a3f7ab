/* message.h: packing and unpacking the generated types with our own memory. */
#pragma once

#include <protobuf-c/protobuf-c.h>

#include "base/arena.h"
#include "base/buffer.h"
#include "protocol/client.pb-c.h"

/* A blank message, as in message_new(arena, pb__stack). */
#define message_new(arena, type) message_create(&type##__descriptor, arena)
void *message_create(const ProtobufCMessageDescriptor *type, Arena *arena);
/* The message lives in `arena`. NULL if the bytes are malformed. */
void *message_unpack(const ProtobufCMessageDescriptor *type, const uint8_t *bytes, size_t size,
                     Arena *arena);
void message_append(Buffer *buffer, const ProtobufCMessage *message);
ProtobufCBinaryData message_pack(const ProtobufCMessage *message, Arena *arena);
/* An Update that only refuses a command. */
ProtobufCBinaryData message_pack_refusal(uint32_t sequence, Pb__Refusal__Reason reason,
                                         Arena *arena);
/* A deep copy. */
void *message_copy(const ProtobufCMessage *message, Arena *arena);

/* The generated types have no const fields, though packing only reads them. */
static inline char *message_text(const char *text)
{
    return (char *)text;
}
