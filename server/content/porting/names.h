/* names.h: the keys by which a zone names definitions. A bare one means something else in each
 * pack, so a zone that moves has them rewritten. */
#pragma once

#include "content/kinds.h"
#include "content/tiled/bundle.h"

/* `name` is folded, and not empty. The result takes its place, unless it is empty. */
typedef Word Rename(void *context, KindId kind, Word name);

/* Those of the copy's objects, even if they come from a tile. */
void names_change_in_map(Bundle *bundle, Rename *rename, void *context);
/* Those of a zone's definition, which loses any member with one that `rename` does not know.
 * Its script is added to the bundle. */
void names_change_in_zone(Bundle *bundle, json_t *zone, Rename *rename, void *context);

/* A full key's end. */
const char *name_without_pack(const char *key);
