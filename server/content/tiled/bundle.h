/* bundle.h: copies a map, with its tilesets, images and scripts, so that it can lie in a pack's
 * `maps/` and needs nothing from where it was. It only adds: a name that is taken gets a number.
 * Threads: one at a time for each bundle. */
#pragma once

#include "content/asset_set.h"
#include "content/stack.h"
#include "content/tiled/tiled.h"

/* Set the first six, and zero the rest. */
typedef struct {
    const Files *from;
    const char *scripts_from; /* the folder that the source's `script` paths start from */
    const char *scripts_pack; /* the name of the pack there, or any other; needed with a `stack` */
    /* Unless NULL, a file that the pack has in this stack is used and not copied. The built pack
     * uses every pack's, but one on a disk would no longer open in Tiled. */
    const Stack *stack;
    const char *pack; /* its name, though it need not be in the stack yet */
    Faults *faults;

    TiledMap *original;
    json_t *map;     /* plain, with paths that start from the pack's `maps/` */
    Archive *files;  /* what the pack must be given, by path from its folder */
    json_t *lenders; /* the packs whose scripts are named and not copied, as keys */

    struct Shelf *shelf;
    json_t *copies; /* by the path in `from`: a stack path, or null if it cannot be had */
    AssetSet *images;
    bool failed;
} Bundle;

/* False if it added an error. An image that is missing but not drawn is only a warning. Free the
 * bundle either way. */
bool bundle_make(Bundle *bundle, const char *map_path);
/* For one that something else than the map names. Rewrites the text as a path from the pack. */
void bundle_add_script(Bundle *bundle, json_t *path);
void bundle_free(Bundle *bundle);
