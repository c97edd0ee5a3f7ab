/* chunks.h: a layer's numbers, cut into squares and packed as clients fetch them. */
#pragma once

#include "base/buffer.h"
#include "base/memory.h"

enum { CHUNK_SIDE = 32, CHUNK_CELLS = CHUNK_SIDE * CHUNK_SIDE };

/* Every chunk of one layer, row by row. A zeroed Plane is empty. */
typedef struct {
    Buffer bytes;
    ARRAY(uint32_t) ends; /* of each chunk's bytes */
} Plane;

static inline int32_t chunks_across(int32_t cells)
{
    return (cells + CHUNK_SIDE - 1) / CHUNK_SIDE;
}

/* Appends the numbers to `out`, as runs. */
void chunk_pack(const uint16_t numbers[CHUNK_CELLS], Buffer *out);

void plane_add_chunk(Plane *plane, const uint16_t numbers[CHUNK_CELLS]);
/* Appends the packed chunk to `out`. */
void plane_copy_chunk(const Plane *plane, size_t index, Buffer *out);
void plane_free(Plane *plane);
