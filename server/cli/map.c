/* map.c: `tilehold map`, which answers questions about a Tiled map with the game's own code. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "content/tiled/tiled.h"
#include "grid/path.h"
#include "grid/sight.h"

enum { LINE_MAX_BYTES = 1024 };

static const char USAGE[] =
    "Usage: tilehold map info|path|sight FILE\n"
    "       tilehold map import FILE PACK_DIR [--name NAME] [--replace]\n\n"
    "  info    Print the Tiled map's size, and counts of its tiles, objects and walls, as JSON\n"
    "  path    For each line `sx sy gx gy` of input, print the shortest path's steps, or -1\n"
    "  sight   For each such line, print 1 if one tile can be seen from the other, or 0\n"
    "  import  Copy the map, with its tilesets and images, into a pack as a zone\n\n"
    "Tiles count from 0 at the top left.\n";

static int print_info(const TiledMap *map)
{
    json_t *layers = json_array();
    for (size_t i = 0; i < map->tile_layer_count; i++)
        json_array_append_new(layers,
                              json_pack("{ss sI}", "name", map->tile_layers[i].name, "nonempty",
                                        (json_int_t)map->tile_layers[i].nonempty));
    json_t *info = json_pack("{si si so sI sI}", "width", map->width, "height", map->height,
                             "tile_layers", layers, "objects", (json_int_t)map->object_count,
                             "blocked", (json_int_t)map->blocked_count);
    json_dumpf(info, stdout, JSON_INDENT(2));
    putchar('\n');
    json_decref(info);
    return EXIT_SUCCESS;
}

static const char *past_spaces(const char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    return text;
}

static bool parse_question(const char *text, Tile *from, Tile *to)
{
    int32_t *const numbers[] = {&from->x, &from->y, &to->x, &to->y};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        char *end = NULL;
        long number = strtol(text, &end, 10);
        if (end == text || (*end && !isspace((unsigned char)*end)))
            return false;
        /* However far off the map it is, the answer is the same. */
        *numbers[i] = number < 0 ? -1 : number > GRID_SIDE_MAX ? GRID_SIDE_MAX : (int32_t)number;
        text = end;
    }
    return !*past_spaces(text);
}

/* Answers by path if there is a `finder`, and otherwise by sight. */
static int answer_lines(const TiledMap *map, const Grid *grid, Pathfinder *finder)
{
    static const char UTF8_MARK[] = "\xef\xbb\xbf";
    /* Another program may be waiting for each answer before it asks again. */
    setvbuf(stdout, NULL, _IOLBF, 0);
    char line[LINE_MAX_BYTES];
    for (size_t number = 1; fgets(line, sizeof line, stdin); number++) {
        bool marked = strncmp(line, UTF8_MARK, strlen(UTF8_MARK)) == 0;
        const char *text = past_spaces(marked ? line + strlen(UTF8_MARK) : line);
        bool whole = strchr(line, '\n') || feof(stdin);
        if (whole && !*text)
            continue;
        Tile from;
        Tile to;
        if (!whole || !parse_question(text, &from, &to)) {
            fprintf(stderr, "error: line %zu of the input is not four whole numbers: sx sy gx gy\n",
                    number);
            return EXIT_FAILURE;
        }
        if (finder)
            printf("%d\n", path_find(finder, from, to, PATH_ANY_LENGTH, NULL));
        else
            printf("%d\n", tiled_contains(map, from) && tiled_contains(map, to) &&
                               sight_is_clear(grid, from, to));
    }
    return EXIT_SUCCESS;
}

static int print_paths(const TiledMap *map)
{
    Grid *grid = grid_create(map->width, map->height, map->cells);
    Pathfinder *finder = pathfinder_create(grid);
    int status = answer_lines(map, grid, finder);
    pathfinder_destroy(finder);
    grid_destroy(grid);
    return status;
}

static int print_sight(const TiledMap *map)
{
    Grid *grid = grid_create(map->width, map->height, map->cells);
    int status = answer_lines(map, grid, NULL);
    grid_destroy(grid);
    return status;
}

static const struct Question {
    const char *name;
    int (*answer)(const TiledMap *map);
} QUESTIONS[] = {{"info", print_info}, {"path", print_paths}, {"sight", print_sight}};

static int ask(const struct Question *question, const char *file)
{
    Faults faults = {0};
    char *path = files_join("", file);
    TiledMap *map = tiled_load(&(Files){0}, path, &faults);
    faults_print(&faults);
    int status = map ? question->answer(map) : EXIT_FAILURE;
    tiled_destroy(map);
    faults_free(&faults);
    free(path);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    perror("error: the answer could not be written");
    return EXIT_FAILURE;
}

int map_command(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "import") == 0)
        return map_import_command(argc - 1, argv + 1);
    if (argc > 1 && strcmp(argv[argc - 1], "--help") == 0) {
        fputs(USAGE, stdout);
        return EXIT_SUCCESS;
    }
    for (size_t i = 0; argc == 3 && i < COUNT_OF(QUESTIONS); i++)
        if (strcmp(argv[1], QUESTIONS[i].name) == 0)
            return ask(&QUESTIONS[i], argv[2]);
    fputs(USAGE, stderr);
    return EXIT_USAGE;
}
