#include "protocol/message.h"

static void *allocate(void *arena, size_t size)
{
    return arena_alloc(arena, size, 1);
}

static void keep(void *arena, void *memory)
{
    (void)arena;
    (void)memory;
}

void *message_create(const ProtobufCMessageDescriptor *type, Arena *arena)
{
    void *message = arena_alloc(arena, 1, type->sizeof_message);
    protobuf_c_message_init(type, message);
    return message;
}

void *message_unpack(const ProtobufCMessageDescriptor *type, const uint8_t *bytes, size_t size,
                     Arena *arena)
{
    ProtobufCAllocator allocator = {.alloc = allocate, .free = keep, .allocator_data = arena};
    return protobuf_c_message_unpack(type, &allocator, size, bytes);
}

void message_append(Buffer *buffer, const ProtobufCMessage *message)
{
    size_t size = protobuf_c_message_get_packed_size(message);
    protobuf_c_message_pack(message, buffer_extend(buffer, size));
}

ProtobufCBinaryData message_pack(const ProtobufCMessage *message, Arena *arena)
{
    uint8_t *bytes = arena_alloc(arena, protobuf_c_message_get_packed_size(message), 1);
    return (ProtobufCBinaryData){.len = protobuf_c_message_pack(message, bytes), .data = bytes};
}

ProtobufCBinaryData message_pack_refusal(uint32_t sequence, Pb__Refusal__Reason reason,
                                         Arena *arena)
{
    Pb__Refusal refusal = PB__REFUSAL__INIT;
    refusal.sequence = sequence;
    refusal.reason = reason;
    Pb__Update update = PB__UPDATE__INIT;
    update.refusals = (Pb__Refusal *[]){&refusal};
    update.n_refusals = 1;
    return message_pack(&update.base, arena);
}

void *message_copy(const ProtobufCMessage *message, Arena *arena)
{
    ProtobufCBinaryData packed = message_pack(message, arena);
    return message_unpack(message->descriptor, packed.data, packed.len, arena);
}
