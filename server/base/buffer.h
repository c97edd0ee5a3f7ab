/* buffer.h: a growable run of bytes. A zeroed Buffer is empty. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *bytes;
    size_t size, capacity;
} Buffer;

/* Adds `size` uninitialised bytes and returns where they start. */
uint8_t *buffer_extend(Buffer *buffer, size_t size);
void buffer_append(Buffer *buffer, const void *bytes, size_t size);
/* Empties it for reuse. */
void buffer_reset(Buffer *buffer);
bool buffer_equals(const Buffer *buffer, const void *bytes, size_t size);
void buffer_free(Buffer *buffer);
