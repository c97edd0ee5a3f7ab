/* same_map.h: for tests that a map, once rewritten, is still the same to the game. */
#pragma once

#include "content/tiled/tiled.h"

/* The paths of our fixtures, the shipped maps, and any samples that can be played. */
json_t *every_map(void);
/* Fails the test if it has an error. */
TiledMap *must_load_map(const Files *files, const char *path);
/* Size, walls, what is drawn on, layers, and objects with their properties. `name` is for messages.
 */
void assert_same_map(const char *name, const TiledMap *original, const TiledMap *copy);
