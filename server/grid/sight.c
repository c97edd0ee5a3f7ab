#include "grid/sight.h"

/* The error term knows only the distances, not their signs, so a mirrored map mirrors the line. */
static bool line_is_clear(const Grid *grid, Tile from, Tile to)
{
    int64_t across = llabs((int64_t)to.x - from.x), down = llabs((int64_t)to.y - from.y);
    int32_t step_x = to.x > from.x ? 1 : -1, step_y = to.y > from.y ? 1 : -1;
    int64_t error = across - down;

    for (Tile at = from; !tile_equal(at, to);) {
        bool moves_x = 2 * error >= -down, moves_y = 2 * error <= across;
        Tile next = {at.x + moves_x * step_x, at.y + moves_y * step_y};
        error += moves_y * across - moves_x * down;

        if (moves_x && moves_y && grid_is_opaque(grid, (Tile){next.x, at.y}) &&
            grid_is_opaque(grid, (Tile){at.x, next.y}))
            return false;
        if (!tile_equal(next, to) && grid_is_opaque(grid, next))
            return false;
        at = next;
    }
    return true;
}

bool sight_is_clear(const Grid *grid, Tile a, Tile b)
{
    return line_is_clear(grid, a, b) || line_is_clear(grid, b, a);
}
