#include "base/buffer.h"

#include <string.h>

#include "base/memory.h"

uint8_t *buffer_extend(Buffer *buffer, size_t size)
{
    if (!buffer->bytes || buffer->size + size > buffer->capacity)
        mem_grow(&buffer->bytes, &buffer->capacity, buffer->size + size, 1);
    buffer->size += size;
    return buffer->bytes + buffer->size - size;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size)
{
    if (size)
        memcpy(buffer_extend(buffer, size), bytes, size);
}

void buffer_reset(Buffer *buffer)
{
    if (mem_is_oversized(buffer->capacity, buffer->size))
        buffer_free(buffer);
    buffer->size = 0;
}

bool buffer_equals(const Buffer *buffer, const void *bytes, size_t size)
{
    return buffer->size == size && (!size || memcmp(buffer->bytes, bytes, size) == 0);
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
