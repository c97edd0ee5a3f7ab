#include <string.h>

#include "base/memory.h"
#include "grid/drawn.h"
#include "grid/sight.h"
#include "unit.h"

static const struct Scene {
    const char *story;
    int32_t width;
    bool clear; /* between `a` and `b` */
    const char *picture;
} SCENES[] = {
    {"open ground", 4, true, "a..b"},
    {"a wall between", 3, false, "a#b"},
    {"water between", 4, true, "a~~b"},
    {"past one corner", 2, true,
     "a#"
     ".b"},
    {"between touching corners", 2, false,
     "a#"
     "#b"},
    {"between touching corners further off", 4, false,
     "a..."
     "..#."
     ".#.."
     "...b"},
    {"between touching water", 2, true,
     "a~"
     "~b"},
    {"only the line from b is blocked", 3, true,
     "a#."
     "..b"},
    {"only the line from a is blocked", 3, true,
     "a.."
     ".#b"},
    {"both lines are blocked", 3, false,
     "a#."
     ".#b"},
    {"through a diagonal wall at a slant", 5, false,
     "a..#."
     "..#.."
     ".#..b"},
};

static Tile tile_of(const struct Scene *scene, char letter)
{
    int32_t index = (int32_t)(strchr(scene->picture, letter) - scene->picture);
    return (Tile){index % scene->width, index / scene->width};
}

START_TEST(sight_is_as_each_scene_says)
{
    const struct Scene *scene = &SCENES[_i];
    Grid *grid = grid_drawn(scene->width, scene->picture);
    ck_assert_msg(sight_is_clear(grid, tile_of(scene, 'a'), tile_of(scene, 'b')) == scene->clear,
                  "%s", scene->story);
    grid_destroy(grid);
}
END_TEST

START_TEST(the_ends_do_not_count)
{
    Grid *grid = grid_drawn(3, "#.#");
    ck_assert(sight_is_clear(grid, (Tile){0, 0}, (Tile){2, 0}));
    ck_assert(sight_is_clear(grid, (Tile){0, 0}, (Tile){0, 0}));
    ck_assert(!sight_is_clear(grid, (Tile){INT32_MIN, 0}, (Tile){INT32_MAX, 0}));
    grid_destroy(grid);
}
END_TEST

enum { SIDE = 20, TILES = SIDE * SIDE };

/* Left to right, top to bottom, or about the diagonal. */
static Tile mirrored(int32_t index, int mirror)
{
    int32_t x = index % SIDE, y = index / SIDE;
    return (Tile[]){{SIDE - 1 - x, y}, {x, SIDE - 1 - y}, {y, x}}[mirror];
}

START_TEST(sight_is_symmetric_and_mirrors_with_the_map)
{
    int mirror = _i % 3;
    Rng rng = rng_seeded((uint64_t)_i);
    Grid *grid = grid_random(&rng, SIDE, SIDE, 10 + 4 * _i);
    char picture[TILES + 1] = "";
    for (int32_t i = 0; i < TILES; i++)
        picture[i] = grid_is_opaque(grid, mirrored(i, mirror)) ? '#' : '.';
    Grid *image = grid_drawn(SIDE, picture);

    for (int32_t i = 0; i < TILES; i++)
        for (int32_t j = 0; j < i; j++) {
            Tile a = {i % SIDE, i / SIDE}, b = {j % SIDE, j / SIDE};
            bool clear = sight_is_clear(grid, a, b);
            bool both_open = grid_is_open(grid, a) && grid_is_open(grid, b);
            if (clear != sight_is_clear(grid, b, a) ||
                clear != sight_is_clear(image, mirrored(i, mirror), mirrored(j, mirror)) ||
                (clear && both_open && !grid_connects(grid, a, b)))
                ck_abort_msg("seed %d: %d,%d and %d,%d", _i, a.x, a.y, b.x, b.y);
        }
    grid_destroy(image);
    grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, sight_is_as_each_scene_says, 0, COUNT_OF(SCENES));
    tcase_add_test(tests, the_ends_do_not_count);
    tcase_add_loop_test(tests, sight_is_symmetric_and_mirrors_with_the_map, 0, 6);
}
