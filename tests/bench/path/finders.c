#include "finders.h"

#include <string.h>

/* Declared here because libtcod's headers come with all of SDL's, which the lint would then need.
 */
typedef struct TCOD_Map TCOD_Map;
typedef struct TCOD_Path TCOD_Path;
TCOD_Map *TCOD_map_new(int width, int height);
void TCOD_map_set_properties(TCOD_Map *map, int x, int y, bool transparent, bool walkable);
TCOD_Path *TCOD_path_new_using_map(TCOD_Map *map, float diagonal_cost);
bool TCOD_path_compute(TCOD_Path *path, int from_x, int from_y, int to_x, int to_y);
void TCOD_path_get_origin(TCOD_Path *path, int *x, int *y);
bool TCOD_path_walk(TCOD_Path *path, int *x, int *y, bool recalculate);

typedef struct {
    Grid *shared, *overlay;
    Pathfinder *finder;
    Path path;
} Tilehold;

static void *tilehold_prepare(const Map *map)
{
    Tilehold *tilehold = mem_new(Tilehold);
    tilehold->shared = grid_create(map->width, map->height, map->cells);
    tilehold->overlay = grid_overlay(tilehold->shared);
    tilehold->finder = pathfinder_create(tilehold->overlay);
    return tilehold;
}

static bool tilehold_find(void *state, Tile from, Tile to, int32_t steps_max)
{
    Tilehold *tilehold = state;
    return path_find(tilehold->finder, from, to, steps_max, &tilehold->path) >= 0;
}

static const Path *tilehold_spell(void *state)
{
    return &((Tilehold *)state)->path;
}

static void tilehold_set_gate(void *state, Tile gate, unsigned flags)
{
    grid_set_gate(((Tilehold *)state)->overlay, gate, flags);
}

typedef struct {
    TCOD_Map *map;
    TCOD_Path *finder;
    Path path;
} Libtcod;

static void libtcod_set_gate(void *state, Tile gate, unsigned flags)
{
    TCOD_map_set_properties(((Libtcod *)state)->map, gate.x, gate.y, !(flags & CELL_OPAQUE),
                            !(flags & CELL_BLOCKED));
}

static void *libtcod_prepare(const Map *map)
{
    Libtcod *libtcod = mem_new(Libtcod);
    libtcod->map = TCOD_map_new(map->width, map->height);
    for (Tile tile = {0}; tile.y < map->height; tile.y++)
        for (tile.x = 0; tile.x < map->width; tile.x++)
            libtcod_set_gate(libtcod, tile, map->cells[tile.y * map->width + tile.x]);
    libtcod->finder = TCOD_path_new_using_map(libtcod->map, 0); /* no diagonal steps */
    return libtcod;
}

static bool libtcod_find(void *state, Tile from, Tile to, int32_t steps_max)
{
    (void)steps_max; /* It has no such bound. */
    return TCOD_path_compute(((Libtcod *)state)->finder, from.x, from.y, to.x, to.y);
}

static const Path *libtcod_spell(void *state)
{
    Libtcod *libtcod = state;
    libtcod->path.count = 0;
    Tile at;
    TCOD_path_get_origin(libtcod->finder, &at.x, &at.y);
    for (Tile next; TCOD_path_walk(libtcod->finder, &next.x, &next.y, false); at = next)
        array_push(&libtcod->path, (uint8_t)tile_direction(at, next));
    return &libtcod->path;
}

const Finder *finder_named(const char *name)
{
    static const Finder FINDERS[] = {
        {"tilehold", tilehold_prepare, tilehold_find, tilehold_spell, tilehold_set_gate},
        {"libtcod", libtcod_prepare, libtcod_find, libtcod_spell, libtcod_set_gate},
    };
    for (size_t i = 0; i < COUNT_OF(FINDERS); i++)
        if (strcmp(FINDERS[i].name, name) == 0)
            return &FINDERS[i];
    return NULL;
}
