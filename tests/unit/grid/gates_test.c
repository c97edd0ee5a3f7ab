#include "grid/drawn.h"
#include "grid/sight.h"
#include "grid/walks.h"
#include "unit.h"

/* A random map, with the flags that its gates have been given kept apart in `cells`. */
typedef struct {
    int32_t width, height;
    uint8_t *cells;
    ARRAY(Tile) gates;
    Grid *shared, *overlay;
} Castle;

static uint8_t *cell_of(const Castle *castle, Tile tile)
{
    return &castle->cells[tile.y * castle->width + tile.x];
}

static Tile any_tile(Rng *rng, const Castle *castle)
{
    int32_t x = rng_between(rng, 0, castle->width - 1);
    return (Tile){x, rng_between(rng, 0, castle->height - 1)};
}

static Castle build_castle(Rng *rng, int32_t width, int32_t height)
{
    Castle castle = {.width = width, .height = height};
    castle.cells = mem_alloc((size_t)width, (size_t)height);
    int32_t wall_percent = rng_between(rng, 0, 35), gate_percent = rng_between(rng, 1, 30);
    for (Tile tile = {0}; tile.y < height; tile.y++) {
        for (tile.x = 0; tile.x < width; tile.x++) {
            if (rng_between(rng, 0, 99) < gate_percent || !castle.gates.count) {
                *cell_of(&castle, tile) = CELL_GATE;
                array_push(&castle.gates, tile);
            } else if (rng_between(rng, 0, 99) < wall_percent) {
                *cell_of(&castle, tile) = CELL_WALL;
            }
        }
    }
    castle.shared = grid_create(width, height, castle.cells);
    castle.overlay = grid_overlay(castle.shared);
    for (size_t i = 0; i < castle.gates.count; i++)
        *cell_of(&castle, castle.gates.items[i]) = 0;
    return castle;
}

static void raze_castle(Castle *castle)
{
    grid_destroy(castle->overlay);
    grid_destroy(castle->shared);
    array_free(&castle->gates);
    free(castle->cells);
}

static void set_some_gates(Rng *rng, Castle *castle)
{
    int32_t last = (int32_t)castle->gates.count - 1;
    for (int32_t left = rng_between(rng, 0, 1) ? 1 : last; left > 0; left--) {
        Tile gate = castle->gates.items[rng_between(rng, 0, last)];
        *cell_of(castle, gate) = (uint8_t)rng_between(rng, 0, CELL_WALL);
        grid_set_gate(castle->overlay, gate, *cell_of(castle, gate));
    }
}

/* Holds the overlay to a grid that was built with walls where the gates are shut. */
static bool answers_as_if_rebuilt(Rng *rng, const Castle *castle, Pathfinder *finder)
{
    Grid *rebuilt = grid_create(castle->width, castle->height, castle->cells);
    Tile from = any_tile(rng, castle);
    int32_t *expected = breadth_first(rebuilt, from);
    bool agrees = true;
    for (int question = 0; question < 25; question++) {
        Tile to = any_tile(rng, castle);
        int32_t steps = expected[to.y * castle->width + to.x];
        uint32_t region = grid_region(castle->overlay, to);
        agrees &= finds_just(castle->overlay, finder, from, to, steps) &&
                  (region && region == grid_region(castle->overlay, from)) == (steps >= 0) &&
                  grid_is_open(castle->overlay, to) == grid_is_open(rebuilt, to) &&
                  sight_is_clear(castle->overlay, from, to) == sight_is_clear(rebuilt, from, to);
    }
    free(expected);
    grid_destroy(rebuilt);
    return agrees;
}

static void check_castle(Rng *rng, Castle *castle, int rounds, int seed)
{
    Pathfinder *finder = pathfinder_create(castle->overlay);
    for (int round = 0; round < rounds; round++) {
        ck_assert_msg(answers_as_if_rebuilt(rng, castle, finder), "seed %d, round %d", seed, round);
        set_some_gates(rng, castle);
    }
    pathfinder_destroy(finder);
    raze_castle(castle);
}

START_TEST(paths_regions_and_sight_follow_the_gates)
{
    Rng rng = rng_seeded((uint64_t)_i);
    for (int map = 0; map < 10; map++) {
        int32_t width = rng_between(&rng, 1, 40);
        Castle castle = build_castle(&rng, width, rng_between(&rng, 1, 12));
        check_castle(&rng, &castle, 10, _i);
    }
}
END_TEST

START_TEST(landmarks_measured_through_open_gates_still_give_shortest_paths)
{
    Rng rng = rng_seeded((uint64_t)_i);
    Castle castle = build_castle(&rng, rng_between(&rng, 129, 140), 128);
    ck_assert_ptr_nonnull(grid_landmarks(castle.overlay));
    check_castle(&rng, &castle, 4, _i);
}
END_TEST

START_TEST(a_gate_shuts_in_one_overlay_alone)
{
    Grid *shared = grid_drawn(3, ".+.");
    Grid *mine = grid_overlay(shared), *yours = grid_overlay(shared);
    Tile west = {0, 0}, east = {2, 0};
    grid_set_gate(mine, (Tile){1, 0}, CELL_WALL);

    ck_assert(!grid_connects(mine, west, east) && !sight_is_clear(mine, west, east));
    ck_assert(grid_connects(yours, west, east) && sight_is_clear(yours, west, east));
    ck_assert(grid_connects(shared, west, east) && sight_is_clear(shared, west, east));
    grid_destroy(mine);
    grid_destroy(yours);
    grid_destroy(shared);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, paths_regions_and_sight_follow_the_gates, 0, 4);
    tcase_add_loop_test(tests, landmarks_measured_through_open_gates_still_give_shortest_paths, 0,
                        4);
    tcase_add_test(tests, a_gate_shuts_in_one_overlay_alone);
}
