#include "grid/grid.h"

#include <assert.h>

#include "base/memory.h"
#include "grid/regions.h"

struct Grid {
    int32_t width, height;
    uint8_t *cells;
    Regions regions;
};

static size_t index_of(const Grid *grid, Tile tile)
{
    return (size_t)tile.y * (size_t)grid->width + (size_t)tile.x;
}

static unsigned flags_at(const Grid *grid, const uint8_t *cells, Tile tile)
{
    if (tile.x < 0 || tile.y < 0 || tile.x >= grid->width || tile.y >= grid->height)
        return CELL_BLOCKED | CELL_OPAQUE;
    return cells[index_of(grid, tile)] & (CELL_BLOCKED | CELL_OPAQUE);
}

static unsigned exit_flag(const Grid *grid, const uint8_t *cells, Tile from, Direction direction)
{
    bool blocked = flags_at(grid, cells, tile_step(from, direction)) & CELL_BLOCKED;
    return (unsigned)!blocked * CELL_EXIT << direction;
}

Grid *grid_create(int32_t width, int32_t height, const uint8_t *cells)
{
    assert(width >= 0 && width <= GRID_SIDE_MAX && height >= 0 && height <= GRID_SIDE_MAX);
    Grid *grid = mem_new(Grid);
    grid->width = width;
    grid->height = height;
    grid->cells = mem_alloc((size_t)width, (size_t)height);

    for (Tile tile = {0}; tile.y < height; tile.y++)
        for (tile.x = 0; tile.x < width; tile.x++)
            grid->cells[index_of(grid, tile)] =
                (uint8_t)(flags_at(grid, cells, tile) | exit_flag(grid, cells, tile, DIR_DOWN) |
                          exit_flag(grid, cells, tile, DIR_LEFT) |
                          exit_flag(grid, cells, tile, DIR_RIGHT) |
                          exit_flag(grid, cells, tile, DIR_UP));
    grid->regions = regions_find(grid->cells, (size_t)width, (size_t)height);
    return grid;
}

void grid_destroy(Grid *grid)
{
    if (!grid)
        return;
    regions_free(&grid->regions);
    free(grid->cells);
    free(grid);
}

int32_t grid_width(const Grid *grid)
{
    return grid->width;
}

int32_t grid_height(const Grid *grid)
{
    return grid->height;
}

const uint8_t *grid_cells(const Grid *grid)
{
    return grid->cells;
}

bool grid_is_open(const Grid *grid, Tile tile)
{
    return !(flags_at(grid, grid->cells, tile) & CELL_BLOCKED);
}

bool grid_is_opaque(const Grid *grid, Tile tile)
{
    return flags_at(grid, grid->cells, tile) & CELL_OPAQUE;
}

uint32_t grid_region(const Grid *grid, Tile tile)
{
    return grid_is_open(grid, tile) ? regions_label(&grid->regions, index_of(grid, tile)) : 0;
}

uint32_t grid_region_count(const Grid *grid)
{
    return grid->regions.count;
}

bool grid_connects(const Grid *grid, Tile a, Tile b)
{
    uint32_t region = grid_region(grid, a);
    return region && region == grid_region(grid, b);
}
