#include "grid/drawn.h"
#include "grid/territory.h"
#include "grid/walks.h"
#include "unit.h"

enum { SIDE = 24, TILES = SIDE * SIDE };

static Tile tile_at(int32_t index)
{
    return (Tile){index % SIDE, index / SIDE};
}

/* The same grid, with walls wherever it is beyond the radius. */
static Grid *fenced(const Grid *grid, Tile centre, int32_t radius)
{
    char picture[TILES + 1] = "";
    for (int32_t i = 0; i < TILES; i++) {
        bool open = grid_is_open(grid, tile_at(i)) && tile_distance(tile_at(i), centre) <= radius;
        picture[i] = open ? '.' : '#';
    }
    return grid_drawn(SIDE, picture);
}

static int32_t distance_to_nearest(const int32_t *steps, Tile tile)
{
    int32_t nearest = INT32_MAX;
    for (int32_t i = 0; i < TILES; i++)
        if (steps[i] >= 0 && tile_distance(tile, tile_at(i)) < nearest)
            nearest = tile_distance(tile, tile_at(i));
    return nearest;
}

START_TEST(a_territory_agrees_with_breadth_first_search_inside_a_fence)
{
    for (int seed = 0; seed < 40; seed++) {
        Rng rng = rng_seeded((uint64_t)seed);
        Grid *grid = grid_random(&rng, SIDE, SIDE, rng_between(&rng, 0, 45));
        Tile centre = tile_at(rng_between(&rng, 0, TILES - 1));
        int32_t radius = rng_between(&rng, 0, SIDE);
        Territory *territory = territory_survey(grid, centre, radius);
        Grid *inside = fenced(grid, centre, radius);
        int32_t *steps = breadth_first(inside, centre);

        for (int32_t i = 0; i < TILES; i++) {
            Tile tile = tile_at(i);
            int32_t distance = rng_between(&rng, 0, 5);
            if (territory_holds(territory, tile) != (steps[i] >= 0) ||
                territory_is_near(territory, tile, distance) !=
                    (distance_to_nearest(steps, tile) <= distance))
                ck_abort_msg("seed %d, at %d,%d", seed, tile.x, tile.y);
        }
        free(steps);
        grid_destroy(inside);
        free(territory);
        grid_destroy(grid);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_territory_agrees_with_breadth_first_search_inside_a_fence);
}
