/* plain.h: any map or tileset that we read, as the JSON that today's Tiled writes, so that whatever
 * edits one needs to know no other form. Numbers and truths are such, never text; the fields that
 * Tiled always writes are there; every property has a `type`; and all else is kept.
 * Threads: any. */
#pragma once

#include "content/files.h"

/* In all of these, paths (of tilesets, images and `file` properties) are made to start from
 * `folder`, such as "built/maps". With "", they are as `files` knows them: stack paths, say.
 * The caller owns the result, which is NULL if an error was added to `faults`. */

/* The map is finite, with the game's tile 0, 0 at its top left. Each tile layer covers it, as
 * base64 with zlib. Templates are applied, an object's class is in `type`, every layer and object
 * has an `id`, and a tileset in a file of its own is still `{firstgid, source}`. */
json_t *plain_map(const Files *files, const char *path, const char *folder, Faults *faults);
/* Terrains of any age are `wangsets`, and a tile's class is in `type`. */
json_t *plain_tileset(const Files *files, const char *path, const char *folder, Faults *faults);

/* Whether the file seems to be a map, by its own text alone. */
bool plain_is_map(const Files *files, const char *path);
/* A new array of a plain map's objects themselves, in the order of a TiledMap's. */
json_t *plain_objects(const json_t *map);

/* For a plain map or tileset whose paths start from the folder `from`. */
void plain_rebase(json_t *plain, const char *from, const char *folder);
/* The way from a folder to a path, both from files_join and the same start. Free the result. */
char *plain_path_from(const char *folder, const char *path);

typedef enum { PATH_TILESET, PATH_IMAGE, PATH_PROPERTY } PathKind;
/* Returns a text from the heap to take the path's place, or NULL to leave it. */
typedef char *PathChange(void *context, PathKind kind, const char *path);
/* Offers each path that is not empty. */
void plain_change_paths(json_t *plain, PathChange *change, void *context);
