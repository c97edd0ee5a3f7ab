#include "grid/territory.h"

#include <limits.h>

#include "base/memory.h"

struct Territory {
    Tile centre;
    int32_t radius;
    uint32_t grid_version;
    uint8_t bits[]; /* of the square, row by row */
};

static size_t side_for(int32_t radius)
{
    return 2 * (size_t)radius + 1;
}

static bool is_in_radius(const Territory *territory, Tile tile)
{
    return tile_distance(tile, territory->centre) <= territory->radius;
}

static size_t bit_of(const Territory *territory, Tile tile)
{
    int32_t x = tile.x - territory->centre.x + territory->radius;
    int32_t y = tile.y - territory->centre.y + territory->radius;
    return (size_t)y * side_for(territory->radius) + (size_t)x;
}

bool territory_holds(const Territory *territory, Tile tile)
{
    size_t bit = bit_of(territory, tile);
    return is_in_radius(territory, tile) && territory->bits[bit / CHAR_BIT] >> bit % CHAR_BIT & 1;
}

/* True if the tile belongs, and had not been added. */
static bool add(Territory *territory, const Grid *grid, Tile tile)
{
    if (!is_in_radius(territory, tile) || territory_holds(territory, tile) ||
        !grid_is_open(grid, tile))
        return false;
    size_t bit = bit_of(territory, tile);
    territory->bits[bit / CHAR_BIT] |= (uint8_t)(1 << bit % CHAR_BIT);
    return true;
}

Territory *territory_survey(const Grid *grid, Tile centre, int32_t radius)
{
    size_t side = side_for(radius);
    Territory *territory = mem_alloc(1, sizeof *territory + side * side / CHAR_BIT + 1);
    territory->centre = centre;
    territory->radius = radius;
    territory->grid_version = grid_version(grid);

    ARRAY(Tile) frontier = {0};
    if (add(territory, grid, centre))
        array_push(&frontier, centre);
    while (frontier.count) {
        Tile tile = frontier.items[--frontier.count];
        for (Direction direction = 0; direction < DIR_COUNT; direction++)
            if (add(territory, grid, tile_step(tile, direction)))
                array_push(&frontier, tile_step(tile, direction));
    }
    array_free(&frontier);
    return territory;
}

bool territory_is_current(const Territory *territory, const Grid *grid)
{
    return territory && territory->grid_version == grid_version(grid);
}

bool territory_is_near(const Territory *territory, Tile tile, int32_t distance)
{
    for (int32_t y = -distance; y <= distance; y++)
        for (int32_t x = abs(y) - distance; x <= distance - abs(y); x++)
            if (territory_holds(territory, (Tile){tile.x + x, tile.y + y}))
                return true;
    return false;
}
