#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "grid/drawn.h"
#include "grid/walks.h"
#include "unit.h"

START_TEST(paths_and_regions_agree_with_breadth_first_search)
{
    Rng rng = rng_seeded((uint64_t)_i);
    for (int map = 0; map < 12; map++) {
        int32_t width = rng_between(&rng, 1, 70), height = rng_between(&rng, 1, 30);
        Grid *grid = grid_random(&rng, width, height, rng_between(&rng, 0, 45));
        Pathfinder *finder = pathfinder_create(grid);
        Tile from = {rng_between(&rng, 0, width - 1), rng_between(&rng, 0, height - 1)};
        int32_t *expected = breadth_first(grid, from);

        for (int32_t i = 0; i < width * height; i++) {
            Tile to = {i % width, i / width};
            if (!finds_just(grid, finder, from, to, expected[i]))
                ck_abort_msg("seed %d, map %d, to %d,%d", _i, map, to.x, to.y);
        }
        free(expected);
        pathfinder_destroy(finder);
        grid_destroy(grid);
    }
}
END_TEST

START_TEST(no_path_starts_or_ends_outside_the_grid)
{
    static const Tile OUTSIDE[] = {{-1, 0}, {2, 0}, {0, -1}, {0, 2}, {INT32_MIN, INT32_MAX}};
    Grid *grid = grid_drawn(2, "....");
    Pathfinder *finder = pathfinder_create(grid);
    for (size_t i = 0; i < COUNT_OF(OUTSIDE); i++) {
        ck_assert_int_eq(path_find(finder, (Tile){0, 0}, OUTSIDE[i], PATH_ANY_LENGTH, NULL), -1);
        ck_assert_int_eq(path_find(finder, OUTSIDE[i], (Tile){0, 0}, PATH_ANY_LENGTH, NULL), -1);
    }
    pathfinder_destroy(finder);
    grid_destroy(grid);
}
END_TEST

START_TEST(on_open_ground_a_path_keeps_to_the_straight_line)
{
    Rng rng = rng_seeded(1);
    Grid *grid = grid_random(&rng, 21, _i ? 1000 : 21, 0);
    ck_assert_int_eq(grid_landmarks(grid) != NULL, _i);
    Pathfinder *finder = pathfinder_create(grid);
    Path path = {0};
    for (int32_t i = 0; i < 21 * 21; i++) {
        Tile span = {i % 21 - 10, i / 21 - 10}, at = {0, 0};
        path_find(finder, (Tile){10, 10}, (Tile){10 + span.x, 10 + span.y}, 20, &path);
        for (size_t step = 0; step < path.count; step++) {
            at = tile_step(at, path.items[step]);
            ck_assert(2 * abs(at.x * span.y - at.y * span.x) <= abs(span.x) + abs(span.y));
        }
        ck_assert(tile_equal(at, span));
    }
    array_free(&path);
    pathfinder_destroy(finder);
    grid_destroy(grid);
}
END_TEST

START_TEST(the_same_question_gets_the_same_path_however_many_came_between)
{
    Rng rng = rng_seeded(2);
    Grid *grid = grid_random(&rng, 200, 200, 15);
    Pathfinder *finder = pathfinder_create(grid);
    Tile from = {3, 100}, to = {190, 104};
    Path first = {0}, again = {0};
    ck_assert_int_gt(path_find(finder, from, to, PATH_ANY_LENGTH, &first), tile_distance(from, to));

    /* The searches' numbers come round to the first one's, and go past it. */
    for (int search = 1; search < 40000; search++) {
        if (search % 16383 != 0) {
            path_find(finder, from, from, 0, NULL);
            continue;
        }
        ck_assert_int_eq(path_find(finder, from, to, PATH_ANY_LENGTH, &again), (int)first.count);
        ck_assert_mem_eq(again.items, first.items, first.count);
    }
    array_free(&first);
    array_free(&again);
    pathfinder_destroy(finder);
    grid_destroy(grid);
}
END_TEST

START_TEST(a_path_reaches_both_ends_of_the_longest_side)
{
    enum { LAST = GRID_SIDE_MAX - 1 };
    Rng rng = rng_seeded(3);
    Tile corner = _i ? (Tile){LAST, 1} : (Tile){1, LAST};
    Grid *grid = grid_random(&rng, corner.x + 1, corner.y + 1, 0);
    Pathfinder *finder = pathfinder_create(grid);
    ck_assert_int_eq(walk(grid, finder, (Tile){0, 0}, corner, PATH_ANY_LENGTH), LAST + 1);
    ck_assert_int_eq(walk(grid, finder, corner, (Tile){0, 0}, PATH_ANY_LENGTH), LAST + 1);
    pathfinder_destroy(finder);
    grid_destroy(grid);
}
END_TEST

START_TEST(a_path_is_shortest_beyond_the_furthest_that_a_landmark_measures)
{
    /* One passage winds through it all, and has a loop every so often. */
    enum { WIDTH = 400, HEIGHT = 201, CELLS = WIDTH * HEIGHT };
    static uint8_t cells[CELLS];
    for (int32_t y = 1; y < HEIGHT; y += 2)
        for (int32_t x = 0; x < WIDTH; x++) {
            int32_t from_bend = y % 4 == 1 ? x : WIDTH - 1 - x;
            cells[y * WIDTH + x] = from_bend == 0 || from_bend == 5 ? 0 : CELL_WALL;
        }
    Grid *grid = grid_create(WIDTH, HEIGHT, cells);
    Pathfinder *finder = pathfinder_create(grid);
    ck_assert_ptr_nonnull(grid_landmarks(grid));

    Tile from = {WIDTH / 2, HEIGHT - 3};
    int32_t *expected = breadth_first(grid, from);
    ck_assert_int_gt(expected[0], INT16_MAX);
    for (int32_t i = 0; i < CELLS; i += 4999)
        ck_assert(finds_just(grid, finder, from, (Tile){i % WIDTH, i / WIDTH}, expected[i]));
    free(expected);
    pathfinder_destroy(finder);
    grid_destroy(grid);
}
END_TEST

static FILE *open_sample(const char *map_path, const char *extension)
{
    char *path = mem_format("%.*s%s", (int)(strlen(map_path) - strlen("map")), map_path, extension);
    FILE *file = fopen(path, "r");
    ck_assert_msg(file, "cannot open %s", path);
    free(path);
    return file;
}

/* The Moving AI benchmarks' format: four lines of header, then a line for each row. */
static Grid *read_sample_grid(const char *map_path)
{
    static char line[GRID_SIDE_MAX + sizeof "\r\n"];
    FILE *file = open_sample(map_path, "map");
    ARRAY(char) picture = {0};
    size_t width = 0;
    for (int row = -4; fgets(line, sizeof line, file); row++) {
        width = row < 0 ? 0 : strcspn(line, "\r\n");
        for (size_t x = 0; x < width; x++)
            array_push(&picture, strchr(".GS", line[x]) ? '.' : '#');
    }
    array_push(&picture, '\0');
    Grid *grid = grid_drawn((int32_t)width, picture.items);
    array_free(&picture);
    fclose(file);
    return grid;
}

static void check_sample_pairs(const Grid *grid, const char *map_path, const char *extension)
{
    Pathfinder *finder = pathfinder_create(grid);
    FILE *file = open_sample(map_path, extension);
    int pairs = 0;
    for (char line[80]; fgets(line, sizeof line, file); pairs++) {
        int32_t numbers[5];
        char *rest = line;
        for (size_t i = 0; i < COUNT_OF(numbers); i++)
            numbers[i] = (int32_t)strtol(rest, &rest, 10);
        Tile from = {numbers[0], numbers[1]}, to = {numbers[2], numbers[3]};
        ck_assert_msg(walk(grid, finder, from, to, PATH_ANY_LENGTH) == numbers[4], "%s: %s",
                      map_path, line);
    }
    ck_assert_int_gt(pairs, 0);
    fclose(file);
    pathfinder_destroy(finder);
}

START_TEST(every_sample_pair_gets_a_shortest_path)
{
    char *pattern = mem_format("%s/grids/*.map", getenv("TEST_SAMPLES"));
    glob_t maps;
    ck_assert_int_eq(glob(pattern, 0, NULL, &maps), 0);
    for (size_t i = 0; i < maps.gl_pathc; i++) {
        Grid *grid = read_sample_grid(maps.gl_pathv[i]);
        check_sample_pairs(grid, maps.gl_pathv[i], "paths");
        check_sample_pairs(grid, maps.gl_pathv[i], "chase");
        grid_destroy(grid);
    }
    globfree(&maps);
    free(pattern);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, paths_and_regions_agree_with_breadth_first_search, 0, 5);
    tcase_add_test(tests, no_path_starts_or_ends_outside_the_grid);
    tcase_add_loop_test(tests, on_open_ground_a_path_keeps_to_the_straight_line, 0, 2);
    tcase_add_test(tests, the_same_question_gets_the_same_path_however_many_came_between);
    tcase_add_loop_test(tests, a_path_reaches_both_ends_of_the_longest_side, 0, 2);
    tcase_add_test(tests, a_path_is_shortest_beyond_the_furthest_that_a_landmark_measures);
    if (getenv("TEST_SAMPLES"))
        tcase_add_test(tests, every_sample_pair_gets_a_shortest_path);
}
