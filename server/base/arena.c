#include "base/arena.h"

#include <stdalign.h>
#include <string.h>

#include "base/memory.h"

enum { BLOCK_FIRST = 1024, BLOCK_MAX = 1 << 20 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t size;
    alignas(max_align_t) unsigned char bytes[];
} ArenaBlock;

static void add_block(Arena *arena, size_t needed)
{
    size_t size = arena->newest ? arena->newest->size * 2 : BLOCK_FIRST;
    if (size > BLOCK_MAX)
        size = BLOCK_MAX;
    if (size < needed)
        size = needed;
    ArenaBlock *block = mem_alloc(1, sizeof *block + size);
    block->older = arena->newest;
    block->size = size;
    *arena = (Arena){.newest = block};
}

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    size_t needed = (count * size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (!arena->newest || needed > arena->newest->size - arena->used)
        add_block(arena, needed);
    void *memory = arena->newest->bytes + arena->used;
    arena->used += needed;
    return memory;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size)
{
    void *copy = arena_alloc(arena, size, 1);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_copy_text(Arena *arena, const char *text)
{
    return arena_copy(arena, text, strlen(text) + 1);
}

static void free_blocks(ArenaBlock *block)
{
    while (block) {
        ArenaBlock *older = block->older;
        free(block);
        block = older;
    }
}

void arena_reset(Arena *arena)
{
    if (!arena->newest)
        return;
    if (!arena->newest->older && mem_is_oversized(arena->newest->size, arena->used)) {
        arena_free(arena);
        return;
    }
    free_blocks(arena->newest->older);
    arena->newest->older = NULL;
    memset(arena->newest->bytes, 0, arena->used);
    arena->used = 0;
}

void arena_free(Arena *arena)
{
    free_blocks(arena->newest);
    *arena = (Arena){0};
}
