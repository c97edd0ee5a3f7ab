#include "content/tiled/chunks.h"

enum { VARINT_BYTES_MAX = 3, VARINT_BITS = 7, VARINT_MORE = 1 << VARINT_BITS };

static uint8_t *put_varint(uint8_t *out, size_t number)
{
    for (; number >= VARINT_MORE; number >>= VARINT_BITS)
        *out++ = (uint8_t)(number | VARINT_MORE);
    *out++ = (uint8_t)number;
    return out;
}

void chunk_pack(const uint16_t numbers[CHUNK_CELLS], Buffer *out)
{
    uint8_t packed[CHUNK_CELLS * VARINT_BYTES_MAX];
    uint8_t *end = packed;
    for (size_t first = 0, run; first < CHUNK_CELLS; first += run) {
        run = 1;
        while (first + run < CHUNK_CELLS && numbers[first + run] == numbers[first])
            run++;
        end = put_varint(end, (size_t)numbers[first] << 1 | (run > 1));
        if (run > 1)
            end = put_varint(end, run);
    }
    buffer_append(out, packed, (size_t)(end - packed));
}

void plane_add_chunk(Plane *plane, const uint16_t numbers[CHUNK_CELLS])
{
    chunk_pack(numbers, &plane->bytes);
    array_push(&plane->ends, (uint32_t)plane->bytes.size);
}

void plane_copy_chunk(const Plane *plane, size_t index, Buffer *out)
{
    uint32_t start = index ? plane->ends.items[index - 1] : 0;
    buffer_append(out, plane->bytes.bytes + start, plane->ends.items[index] - start);
}

void plane_free(Plane *plane)
{
    buffer_free(&plane->bytes);
    array_free(&plane->ends);
}
