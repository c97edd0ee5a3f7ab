#include "grid/drawn.h"

#include <string.h>

#include "base/memory.h"

Grid *grid_drawn(int32_t width, const char *picture)
{
    static const uint8_t FLAGS[UINT8_MAX + 1] = {
        ['#'] = CELL_BLOCKED | CELL_OPAQUE, ['~'] = CELL_BLOCKED, ['+'] = CELL_GATE};
    size_t count = strlen(picture);
    uint8_t *cells = mem_alloc(count, 1);
    for (size_t i = 0; i < count; i++)
        cells[i] = FLAGS[(uint8_t)picture[i]];
    Grid *grid = grid_create(width, (int32_t)count / width, cells);
    free(cells);
    return grid;
}

Grid *grid_random(Rng *rng, int32_t width, int32_t height, int32_t wall_percent)
{
    size_t count = (size_t)width * (size_t)height;
    char *picture = mem_alloc(count + 1, 1);
    for (size_t i = 0; i < count; i++)
        picture[i] = rng_between(rng, 0, 99) < wall_percent ? '#' : '.';
    Grid *grid = grid_drawn(width, picture);
    free(picture);
    return grid;
}
