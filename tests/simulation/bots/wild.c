#include "bots/wild.h"

#include <string.h>

enum { REPEATS_MAX = 16, NUMBERS_MAX = 128 };

static uint32_t any_number(Rng *rng)
{
    static const uint32_t EDGES[] = {
        0,
        0,
        1,
        (uint32_t)-1,
        (uint32_t)-2,
        (uint32_t)-3,
        BAG_SLOTS,
        BAG_SLOTS + 1,
        BANK_SLOT_COUNT,
        BANK_SLOT_COUNT + 1,
        1000,
        1001,
        STACK_MAX,
        STACK_MAX + 1,
        GOLD_MAX,
        GOLD_MAX + 1,
        INT32_MAX,
        (uint32_t)INT32_MIN,
        1U << 16,
        1U << 30, /* A product of these may wrap round to little. */
    };
    switch (any_below(rng, 8)) {
    case 0:
        return (uint32_t)rng_next(rng);
    case 1:
    case 2:
    case 3:
        return any_of(rng, EDGES);
    case 4:
    case 5:
        return any_below(rng, 4);
    default:
        return any_below(rng, 48);
    }
}

static char *any_text(Draft *draft)
{
    static const char *const TEXTS[] = {"",           " ",        "7",
                                        "two\nlines", "\xff\xfe", "<b>\xe2\x9a\x94</b>"};
    if (!one_in(draft->rng, 5))
        return message_text(any_of(draft->rng, TEXTS));
    size_t length = 239 + any_below(draft->rng, 4);
    return memset(arena_alloc(draft->arena, length + 1, 1), 'a', length);
}

static void *member(ProtobufCMessage *message, unsigned offset)
{
    return (uint8_t *)message + offset;
}

static void invent_field(Draft *draft, ProtobufCMessage *message,
                         const ProtobufCFieldDescriptor *field);

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the protocol's messages */
static ProtobufCMessage *invent_message(Draft *draft, const ProtobufCMessageDescriptor *type)
{
    ProtobufCMessage *message = message_create(type, draft->arena);
    for (unsigned i = 0; i < type->n_fields; i++)
        if (!one_in(draft->rng, 10))
            invent_field(draft, message, &type->fields[i]);
    return message;
}

/* A command has numbers of 32 bits, texts, messages, and lists of messages.
 * NOLINTNEXTLINE(misc-no-recursion) */
static void invent_field(Draft *draft, ProtobufCMessage *message,
                         const ProtobufCFieldDescriptor *field)
{
    void *value = member(message, field->offset);
    if (field->label == PROTOBUF_C_LABEL_REPEATED) {
        size_t count = any_below(draft->rng, one_in(draft->rng, 4) ? REPEATS_MAX : 3);
        ProtobufCMessage **list = arena_alloc(draft->arena, count, sizeof *list);
        for (size_t i = 0; i < count; i++)
            list[i] = invent_message(draft, field->descriptor);
        *(size_t *)member(message, field->quantifier_offset) = count;
        *(ProtobufCMessage ***)value = list;
    } else if (field->type == PROTOBUF_C_TYPE_MESSAGE) {
        *(ProtobufCMessage **)value = invent_message(draft, field->descriptor);
    } else if (field->type == PROTOBUF_C_TYPE_STRING) {
        *(char **)value = any_text(draft);
    } else {
        *(uint32_t *)value = any_number(draft->rng);
    }
}

void wild_invent(Draft *draft)
{
    const ProtobufCMessageDescriptor *type = &pb__command__descriptor;
    const ProtobufCFieldDescriptor *field = &type->fields[any_below(draft->rng, type->n_fields)];
    if (field->flags & PROTOBUF_C_FIELD_FLAG_ONEOF) {
        draft->command.kind_case = (Pb__Command__KindCase)field->id;
        invent_field(draft, &draft->command.base, field);
    }
}

typedef struct {
    uint32_t *places[NUMBERS_MAX];
    size_t count;
} Numbers;

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the protocol's messages */
static void find_numbers(ProtobufCMessage *message, const ProtobufCFieldDescriptor *field,
                         Numbers *numbers)
{
    void *value = member(message, field->offset);
    if (field->type != PROTOBUF_C_TYPE_MESSAGE) {
        if (field->type != PROTOBUF_C_TYPE_STRING && numbers->count < NUMBERS_MAX)
            numbers->places[numbers->count++] = value;
        return;
    }
    bool is_list = field->label == PROTOBUF_C_LABEL_REPEATED;
    ProtobufCMessage **parts = is_list ? *(ProtobufCMessage ***)value : value;
    size_t count = is_list ? *(size_t *)member(message, field->quantifier_offset) : 1;
    for (size_t i = 0; i < count; i++)
        for (unsigned j = 0; j < parts[i]->descriptor->n_fields; j++)
            find_numbers(parts[i], &parts[i]->descriptor->fields[j], numbers);
}

void wild_spoil(Draft *draft)
{
    Numbers numbers;
    numbers.count = 0;
    find_numbers(
        &draft->command.base,
        protobuf_c_message_descriptor_get_field(&pb__command__descriptor, draft->command.kind_case),
        &numbers);
    if (!numbers.count)
        return;
    uint32_t *number = numbers.places[any_below(draft->rng, numbers.count)];
    if (one_in(draft->rng, 3))
        *number += one_in(draft->rng, 2) ? 1 : (uint32_t)-1;
    else
        *number = any_number(draft->rng);
}
