#include "grid/walks.h"

#include <string.h>

#include "unit.h"

int32_t walk(const Grid *grid, Pathfinder *finder, Tile from, Tile to, int32_t steps_max)
{
    Path path = {0};
    array_push(&path, DIR_UP);
    int32_t steps = path_find(finder, from, to, steps_max, &path);
    bool sound = path.count == (size_t)(steps < 0 ? 0 : steps);
    for (size_t i = 0; i < path.count; i++) {
        from = tile_step(from, path.items[i]);
        sound &= grid_is_open(grid, from);
    }
    array_free(&path);
    if (!sound || (steps >= 0 && !tile_equal(from, to)))
        ck_abort_msg("the path to %d,%d cannot be walked", to.x, to.y);
    return steps;
}

int32_t *breadth_first(const Grid *grid, Tile from)
{
    int32_t width = grid_width(grid);
    size_t count = (size_t)width * (size_t)grid_height(grid), queued = 0;
    int32_t *steps = memset(mem_alloc(count, sizeof *steps), -1, count * sizeof *steps);
    Tile *queue = mem_alloc(count, sizeof *queue);
    if (grid_is_open(grid, from)) {
        steps[from.y * width + from.x] = 0;
        queue[queued++] = from;
    }
    for (size_t i = 0; i < queued; i++)
        for (Direction direction = 0; direction < DIR_COUNT; direction++) {
            Tile next = tile_step(queue[i], direction);
            if (grid_is_open(grid, next) && steps[next.y * width + next.x] < 0) {
                steps[next.y * width + next.x] = steps[queue[i].y * width + queue[i].x] + 1;
                queue[queued++] = next;
            }
        }
    free(queue);
    return steps;
}

bool finds_just(const Grid *grid, Pathfinder *finder, Tile from, Tile to, int32_t steps)
{
    return grid_connects(grid, from, to) == (steps >= 0) &&
           walk(grid, finder, from, to, PATH_ANY_LENGTH) == steps &&
           walk(grid, finder, from, to, steps) == steps &&
           walk(grid, finder, from, to, steps - 1) == -1;
}
