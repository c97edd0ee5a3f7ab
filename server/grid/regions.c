#include "grid/regions.h"

#include "base/memory.h"

enum { BLOCK_CELLS = 64, EXIT_LEFT = CELL_EXIT << DIR_LEFT, EXIT_UP = CELL_EXIT << DIR_UP };

typedef struct RunStarts {
    uint64_t bits; /* one for each cell of a block */
    uint32_t runs_before;
} RunStarts;

static bool starts_run(uint8_t cell)
{
    return !(cell & (CELL_BLOCKED | EXIT_LEFT));
}

static uint32_t run_at(const Regions *regions, size_t index)
{
    const RunStarts *block = &regions->starts[index / BLOCK_CELLS];
    uint64_t up_to_here = block->bits << (BLOCK_CELLS - 1 - index % BLOCK_CELLS);
    return block->runs_before + (uint32_t)__builtin_popcountll(up_to_here) - 1;
}

static uint32_t mark_runs(RunStarts *starts, const uint8_t *cells, size_t cell_count)
{
    uint32_t run_count = 0;
    for (size_t i = 0; i < cell_count; i++) {
        RunStarts *block = &starts[i / BLOCK_CELLS];
        if (i % BLOCK_CELLS == 0)
            block->runs_before = run_count;
        block->bits |= (uint64_t)starts_run(cells[i]) << (i % BLOCK_CELLS);
        run_count += starts_run(cells[i]);
    }
    return run_count;
}

static uint32_t find_root(uint32_t *parents, uint32_t run)
{
    while (parents[run] != run)
        run = parents[run] = parents[parents[run]];
    return run;
}

/* The earlier root wins, so a parent never comes after its child. */
static void unite(uint32_t *parents, uint32_t a, uint32_t b)
{
    a = find_root(parents, a);
    b = find_root(parents, b);
    parents[a > b ? a : b] = a > b ? b : a;
}

Regions regions_find(const uint8_t *cells, size_t width, size_t height)
{
    size_t cell_count = width * height;
    Regions regions = {.starts = mem_alloc(cell_count / BLOCK_CELLS + 1, sizeof(RunStarts))};
    uint32_t run_count = mark_runs(regions.starts, cells, cell_count);

    uint32_t *parents = mem_alloc(run_count, sizeof *parents);
    for (uint32_t run = 0; run < run_count; run++)
        parents[run] = run;
    /* Two runs that touch first do so where one of them starts. */
    for (size_t i = width; i < cell_count; i++)
        if ((cells[i] & (CELL_BLOCKED | EXIT_UP)) == EXIT_UP &&
            (starts_run(cells[i]) || starts_run(cells[i - width])))
            unite(parents, run_at(&regions, i), run_at(&regions, i - width));

    /* In place: each parent has become a label by the time that its children need it. */
    regions.labels = parents;
    for (uint32_t run = 0; run < run_count; run++)
        regions.labels[run] = parents[run] == run ? ++regions.count : regions.labels[parents[run]];
    return regions;
}

uint32_t regions_label(const Regions *regions, size_t index)
{
    return regions->labels[run_at(regions, index)];
}

void regions_free(Regions *regions)
{
    free(regions->starts);
    free(regions->labels);
}
