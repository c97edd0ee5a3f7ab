/* finders.h: the pathfinders written in C, behind one interface. */
#pragma once

#include "grid/path.h"

typedef struct {
    int32_t width, height;
    uint8_t *cells; /* as grid_create takes them */
} Map;

typedef struct {
    const char *name;
    /* The result lasts until the program ends. */
    void *(*prepare)(const Map *map);
    /* Keeps the path in the finder's own form. */
    bool (*find)(void *state, Tile from, Tile to, int32_t steps_max);
    /* The path last found. */
    const Path *(*spell)(void *state);
    void (*set_gate)(void *state, Tile gate, unsigned flags);
} Finder;

/* NULL if there is none. */
const Finder *finder_named(const char *name);
