/* path.h: shortest 4-way paths, by A*.
 * Threads: a Pathfinder is one thread's scratch space. */
#pragma once

#include "base/memory.h"
#include "grid/grid.h"

enum { PATH_ANY_LENGTH = INT32_MAX };

typedef struct Pathfinder Pathfinder;
/* A Direction for each step, the first step first. */
typedef ARRAY(uint8_t) Path;

/* `grid` must outlive it. Its gates may change between searches. */
Pathfinder *pathfinder_create(const Grid *grid);
void pathfinder_destroy(Pathfinder *finder);

/* Returns the steps of a shortest path, or -1 if none has at most `steps_max`, which also bounds
 * the work. Unless `path` is NULL, replaces its contents, with nothing on failure.
 * The same question always gets the same path. */
int32_t path_find(Pathfinder *finder, Tile from, Tile to, int32_t steps_max, Path *path);

/* Makes the next search, and only that, treat this tile of the grid as a wall. */
void path_shun(Pathfinder *finder, Tile tile);
