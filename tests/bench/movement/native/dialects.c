#include "dialects.h"

#include <err.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "client.pb-c.h"

enum { UPDATE_REFUSALS = 5 }; /* its number in client.proto */
enum { PEER_STEP = 0, COLYSEUS_JOIN_ROOM = 10, COLYSEUS_ROOM_DATA = 13 };

static Frame encode_tilehold_step(uint8_t bytes[STEP_BYTES_MAX], Heading heading, uint32_t sequence)
{
    static const Pb__Direction DIRECTIONS[HEADING_COUNT] = {
        PB__DIRECTION__UP, PB__DIRECTION__RIGHT, PB__DIRECTION__DOWN, PB__DIRECTION__LEFT};
    Pb__Command command = PB__COMMAND__INIT;
    command.sequence = sequence;
    command.kind_case = PB__COMMAND__KIND_STEP;
    command.step = DIRECTIONS[heading];
    return (Frame){OPCODE_BINARY, bytes, pb__command__pack(&command, bytes)};
}

static Frame encode_colyseus_step(uint8_t bytes[STEP_BYTES_MAX], Heading heading, uint32_t sequence)
{
    (void)sequence;
    const uint8_t step[] = {COLYSEUS_ROOM_DATA, PEER_STEP, (uint8_t)heading};
    return (Frame){OPCODE_BINARY, memcpy(bytes, step, sizeof step), sizeof step};
}

static Frame encode_json_step(uint8_t bytes[STEP_BYTES_MAX], Heading heading, uint32_t sequence)
{
    (void)sequence;
    int size = snprintf((char *)bytes, STEP_BYTES_MAX, "[%d,%d]", PEER_STEP, heading);
    return (Frame){OPCODE_TEXT, bytes, (size_t)size};
}

static uint64_t read_varint(const uint8_t **next, const uint8_t *end)
{
    uint64_t value = 0;
    for (unsigned shift = 0; *next < end && shift < 64; shift += 7) {
        uint8_t byte = *(*next)++;
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            break;
    }
    return value;
}

/* Skips the Update's other fields, all numbers or messages: to unpack them would cost too much. */
static void find_tilehold_refusals(Frame update, RefusalHandler *handler, void *context)
{
    for (const uint8_t *next = update.payload, *end = next + update.size; next < end;) {
        uint64_t tag = read_varint(&next, end), size = read_varint(&next, end);
        if ((tag & 7) == PROTOBUF_C_WIRE_TYPE_VARINT)
            continue;
        if (size > (size_t)(end - next))
            errx(1, "an update is malformed");
        if (tag >> 3 == UPDATE_REFUSALS) {
            Pb__Refusal *refusal = pb__refusal__unpack(NULL, size, next);
            if (!refusal)
                errx(1, "a refusal is malformed");
            handler(context, refusal->sequence);
            pb__refusal__free_unpacked(refusal, NULL);
        }
        next += size;
    }
}

static const Dialect DIALECTS[] = {
    {"tilehold", .encode_step = encode_tilehold_step, .find_refusals = find_tilehold_refusals},
    {"floor", .encode_step = encode_tilehold_step},
    {"json", .encode_step = encode_json_step},
    {"colyseus", .greeting = {OPCODE_BINARY, (const uint8_t[]){COLYSEUS_JOIN_ROOM}, 1},
     .encode_step = encode_colyseus_step},
};

const Dialect *dialect_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(DIALECTS); i++)
        if (strcmp(DIALECTS[i].name, name) == 0)
            return &DIALECTS[i];
    return NULL;
}
