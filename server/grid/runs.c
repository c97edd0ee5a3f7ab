#include "grid/runs.h"

#include "base/memory.h"

enum { BLOCK_CELLS = 32 };

/* No run leaves its block. */
typedef struct RunBlock {
    uint32_t starts; /* a bit for each cell */
    uint32_t runs_before;
} RunBlock;

static uint32_t find_starts(const uint8_t *cells, size_t count)
{
    uint32_t open = 0, gates = 0, continuing = 0;
    for (size_t i = 0; i < count; i++) {
        open |= (uint32_t) !(cells[i] & CELL_BLOCKED) << i;
        gates |= (uint32_t) !!(cells[i] & CELL_GATE) << i;
        continuing |= (uint32_t) !!(cells[i] & CELL_EXIT << DIR_LEFT) << i;
    }
    return open & (1 | ~continuing | gates | gates << 1);
}

Runs runs_find(const uint8_t *cells, size_t cell_count)
{
    Runs runs = {.blocks = mem_alloc(cell_count / BLOCK_CELLS + 1, sizeof(RunBlock))};
    for (size_t first = 0; first < cell_count; first += BLOCK_CELLS) {
        size_t left = cell_count - first;
        uint32_t starts = find_starts(cells + first, left < BLOCK_CELLS ? left : BLOCK_CELLS);
        runs.blocks[first / BLOCK_CELLS] = (RunBlock){starts, runs.count};
        runs.count += (uint32_t)__builtin_popcount(starts);
    }
    return runs;
}

void runs_free(Runs *runs)
{
    free(runs->blocks);
}

/* The block's starts up to this cell, whose own is the top bit. */
static uint32_t starts_up_to(const Runs *runs, size_t index)
{
    return runs->blocks[index / BLOCK_CELLS].starts << (BLOCK_CELLS - 1 - index % BLOCK_CELLS);
}

bool runs_start_at(const Runs *runs, size_t index)
{
    return starts_up_to(runs, index) >> (BLOCK_CELLS - 1);
}

uint32_t runs_number(const Runs *runs, size_t index)
{
    return runs->blocks[index / BLOCK_CELLS].runs_before +
           (uint32_t)__builtin_popcount(starts_up_to(runs, index)) - 1;
}

size_t runs_start(const Runs *runs, size_t index)
{
    return index - (size_t)__builtin_clz(starts_up_to(runs, index));
}
