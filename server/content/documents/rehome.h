/* rehome.h: rewrites what another pack wrote, so that it means the same in the built pack.
 * Private to content/. */
#pragma once

#include "content/fields.h"

/* The full key that a name stands for in that pack. */
Word rehome_key(const char *pack, const char *member);

/* Its paths. Bare names stay, since in a replacement they have the prefix of its key. */
void rehome_definition(const char *pack, const Shape *shape, json_t *definition);
/* Its bare names too. */
void rehome_manifest(const char *pack, json_t *manifest);
/* The scripts of a plain map's objects, which start from the pack's folder and not the map's. */
void rehome_map(const char *pack, json_t *map);
