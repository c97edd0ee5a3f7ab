/* arena.h: many allocations with one lifetime. A zeroed Arena is empty. */
#pragma once

#include <stddef.h>

typedef struct {
    struct ArenaBlock *newest;
    size_t used; /* of the newest block */
} Arena;

/* Zeroed, and aligned for any type. */
void *arena_alloc(Arena *arena, size_t count, size_t size);
#define arena_new(arena, Type) ((Type *)arena_alloc(arena, 1, sizeof(Type)))
void *arena_copy(Arena *arena, const void *bytes, size_t size);
char *arena_copy_text(Arena *arena, const char *text);

/* Forgets every allocation, but keeps a block, so that steady reuse calls no allocator. */
void arena_reset(Arena *arena);
void arena_free(Arena *arena);
