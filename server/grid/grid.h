/* grid.h: which tiles can be walked on and seen across.
 * Threads: a Grid does not change once built, so any number of threads may read it. Gates open and
 * shut only in an overlay, which is a Grid for one thread. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum { GRID_SIDE_MAX = 4096, GRID_GATES_MAX = 16384 };

typedef struct {
    int32_t x, y;
} Tile;

/* In the order of a sheet's rows, and of the protocol. */
typedef enum { DIR_DOWN, DIR_LEFT, DIR_RIGHT, DIR_UP, DIR_COUNT } Direction;

/* The flags of a cell. A gate is one tile, which is not blocked to begin with. */
enum { CELL_BLOCKED = 1, CELL_OPAQUE = 2, CELL_WALL = CELL_BLOCKED | CELL_OPAQUE, CELL_GATE = 4 };

typedef struct Grid Grid;

/* Copies `cells`, which holds each row's flags from the top. */
Grid *grid_create(int32_t width, int32_t height, const uint8_t *cells);
/* The same grid with gates of its own, at a cost that grows only with those. `shared` must outlive
 * it. */
Grid *grid_overlay(const Grid *shared);
void grid_destroy(Grid *grid);

/* Opens a gate with 0, or shuts it with CELL_BLOCKED, CELL_OPAQUE or both. Every answer follows at
 * once. The next one that depends on which gates are open takes a pass over them all. */
void grid_set_gate(Grid *overlay, Tile gate, unsigned flags);
/* Changes whenever a gate is set. */
uint32_t grid_version(const Grid *grid);

int32_t grid_width(const Grid *grid);
int32_t grid_height(const Grid *grid);
/* These take any tile. Outside the grid, all is blocked and opaque. */
bool grid_is_open(const Grid *grid, Tile tile);
bool grid_is_opaque(const Grid *grid, Tile tile);
bool grid_is_gate(const Grid *grid, Tile tile);
/* Whether both are open and some path joins them, without a search. */
bool grid_connects(const Grid *grid, Tile a, Tile b);
/* Connected tiles share a number, from 1 to grid_region_count, though gates leave some unused.
 * A tile that is not open has 0. */
uint32_t grid_region(const Grid *grid, Tile tile);
uint32_t grid_region_count(const Grid *grid);

/* For tight loops: each row's flags, plus CELL_EXIT << direction for each open neighbour,
 * as if every gate were open. */
enum { CELL_EXIT = 16 };
const uint8_t *grid_cells(const Grid *grid);
/* NULL for the smallest grids and the largest. */
const struct Landmarks *grid_landmarks(const Grid *grid);

/* A set of directions has a bit for each. */
static inline unsigned directions_of(bool down, bool left, bool right, bool up)
{
    return (unsigned)(down << DIR_DOWN | left << DIR_LEFT | right << DIR_RIGHT | up << DIR_UP);
}

static inline bool tile_equal(Tile a, Tile b)
{
    return a.x == b.x && a.y == b.y;
}

/* A number that no other tile of any grid has. */
static inline uint64_t tile_key(Tile tile)
{
    return (uint64_t)tile.y * GRID_SIDE_MAX + (uint64_t)tile.x;
}

/* Steps apart on open ground. */
static inline int32_t tile_distance(Tile a, Tile b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline Tile tile_step(Tile from, Direction direction)
{
    return (Tile){from.x + (direction == DIR_RIGHT) - (direction == DIR_LEFT),
                  from.y + (direction == DIR_DOWN) - (direction == DIR_UP)};
}

/* What a step each way adds to a cell's index. */
typedef struct {
    int32_t of[DIR_COUNT];
} Strides;

static inline Strides strides_in(int32_t width)
{
    return (Strides){{[DIR_DOWN] = width, [DIR_LEFT] = -1, [DIR_RIGHT] = 1, [DIR_UP] = -width}};
}

/* Along the axis on which they are further apart. */
static inline Direction tile_direction(Tile from, Tile to)
{
    if (abs(to.x - from.x) >= abs(to.y - from.y) && to.x != from.x)
        return to.x > from.x ? DIR_RIGHT : DIR_LEFT;
    return to.y < from.y ? DIR_UP : DIR_DOWN;
}
