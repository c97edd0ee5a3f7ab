#include "grid/grid.h"

#include <assert.h>

#include "base/memory.h"
#include "grid/gates.h"
#include "grid/landmarks.h"
#include "grid/rooms.h"

/* A smaller grid is searched quickly without landmarks. A larger would take too long to survey. */
enum { SURVEYED_CELLS_MIN = 128 * 128 + 1, SURVEYED_CELLS_MAX = 1024 * 1024 };

struct Grid {
    int32_t width, height;
    uint8_t *cells;
    Runs runs;
    Rooms rooms;
    Landmarks *landmarks;

    /* An overlay borrows all of the above. */
    bool is_overlay;
    Gates *gates;
    uint32_t version;
};

static size_t index_of(const Grid *grid, Tile tile)
{
    return (size_t)tile.y * (size_t)grid->width + (size_t)tile.x;
}

/* As if every gate were open. */
static unsigned cell_at(const Grid *grid, Tile tile)
{
    if (tile.x < 0 || tile.y < 0 || tile.x >= grid->width || tile.y >= grid->height)
        return CELL_WALL;
    return grid->cells[index_of(grid, tile)];
}

static uint32_t room_at(const Grid *grid, Tile tile)
{
    return grid->rooms.of_run[runs_number(&grid->runs, index_of(grid, tile))];
}

static unsigned flags_at(const Grid *grid, Tile tile)
{
    unsigned cell = cell_at(grid, tile);
    return cell & CELL_GATE ? cell | gates_flags(grid->gates, room_at(grid, tile)) : cell;
}

static uint8_t *copy_with_exits(const uint8_t *cells, ptrdiff_t width, ptrdiff_t height)
{
    uint8_t *copy = mem_alloc((size_t)width, (size_t)height);
    for (ptrdiff_t y = 0; y < height; y++) {
        for (ptrdiff_t x = 0; x < width; x++) {
            const uint8_t *cell = &cells[y * width + x];
            unsigned exits = directions_of(y + 1 < height && !(cell[width] & CELL_BLOCKED),
                                           x > 0 && !(cell[-1] & CELL_BLOCKED),
                                           x + 1 < width && !(cell[1] & CELL_BLOCKED),
                                           y > 0 && !(cell[-width] & CELL_BLOCKED));
            copy[y * width + x] = (uint8_t)((*cell & (CELL_WALL | CELL_GATE)) | exits * CELL_EXIT);
        }
    }
    return copy;
}

static Gates *find_gates(const Grid *grid)
{
    ARRAY(Doorway) doorways = {0};
    for (Tile tile = {0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            unsigned cell = grid->cells[index_of(grid, tile)];
            if (!(cell & CELL_GATE))
                continue;
            assert(!(cell & CELL_BLOCKED) && doorways.count / DIR_COUNT < GRID_GATES_MAX);
            for (Direction side = 0; side < DIR_COUNT; side++) {
                Tile beside = cell / CELL_EXIT >> side & 1 ? tile_step(tile, side) : tile;
                array_push(&doorways, (Doorway){room_at(grid, tile), room_at(grid, beside)});
            }
        }
    }
    Gates *gates = gates_create(doorways.items, doorways.count);
    array_free(&doorways);
    return gates;
}

Grid *grid_create(int32_t width, int32_t height, const uint8_t *cells)
{
    assert(width >= 0 && width <= GRID_SIDE_MAX && height >= 0 && height <= GRID_SIDE_MAX);
    size_t count = (size_t)width * (size_t)height;
    Grid *grid = mem_new(Grid);
    grid->width = width;
    grid->height = height;
    grid->cells = copy_with_exits(cells, width, height);
    grid->runs = runs_find(grid->cells, count);
    grid->rooms = rooms_find(grid->cells, (size_t)width, (size_t)height, &grid->runs);
    grid->gates = find_gates(grid);
    if (count >= SURVEYED_CELLS_MIN && count <= SURVEYED_CELLS_MAX)
        grid->landmarks = landmarks_survey(grid->cells, (size_t)width, (size_t)height, &grid->runs);
    return grid;
}

Grid *grid_overlay(const Grid *shared)
{
    Grid *grid = mem_copy(shared, sizeof *shared);
    grid->is_overlay = true;
    grid->gates = gates_copy(shared->gates);
    return grid;
}

void grid_destroy(Grid *grid)
{
    if (!grid)
        return;
    if (!grid->is_overlay) {
        landmarks_destroy(grid->landmarks);
        rooms_free(&grid->rooms);
        runs_free(&grid->runs);
        free(grid->cells);
    }
    gates_destroy(grid->gates);
    free(grid);
}

void grid_set_gate(Grid *overlay, Tile gate, unsigned flags)
{
    assert(overlay->is_overlay && cell_at(overlay, gate) & CELL_GATE);
    gates_set(overlay->gates, room_at(overlay, gate), flags);
    overlay->version++;
}

uint32_t grid_version(const Grid *grid)
{
    return grid->version;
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

const Landmarks *grid_landmarks(const Grid *grid)
{
    return grid->landmarks;
}

bool grid_is_open(const Grid *grid, Tile tile)
{
    return !(flags_at(grid, tile) & CELL_BLOCKED);
}

bool grid_is_opaque(const Grid *grid, Tile tile)
{
    return flags_at(grid, tile) & CELL_OPAQUE;
}

bool grid_is_gate(const Grid *grid, Tile tile)
{
    return cell_at(grid, tile) & CELL_GATE;
}

uint32_t grid_region(const Grid *grid, Tile tile)
{
    return grid_is_open(grid, tile) ? gates_region(grid->gates, room_at(grid, tile)) : 0;
}

uint32_t grid_region_count(const Grid *grid)
{
    return grid->rooms.count;
}

bool grid_connects(const Grid *grid, Tile a, Tile b)
{
    if (!grid_is_open(grid, a) || !grid_is_open(grid, b))
        return false;
    uint32_t first = room_at(grid, a), second = room_at(grid, b);
    return first == second || gates_region(grid->gates, first) == gates_region(grid->gates, second);
}
