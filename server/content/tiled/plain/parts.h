/* parts.h: the steps by which a document's tree becomes plain. Each changes the tree in place. */
#pragma once

#include "content/tiled/layers.h"
#include "content/tiled/plain.h"

#define PLAIN_VERSION "1.10" /* of Tiled's format */

typedef void NodeVisit(json_t *node, const char *key, void *context);
/* Visits a node, and then all within it that Tiled defines, less properties. `key` is the field
 * that holds it, or holds its list: "layers" for a layer, and "object" for a template's. */
void plain_walk(json_t *node, const char *key, NodeVisit *visit, void *context);

/* Gives fields their types and defaults, throughout. `key` says what the node is. */
void plain_tidy(json_t *node, const char *key);
void plain_tidy_properties(json_t *node);
/* Rewrites a tileset's older kinds of terrain. */
void plain_tidy_terrains(json_t *tileset);
/* Makes the paths in a node of `file` those by which the reader knows their files. */
void plain_resolve_paths(json_t *node, const char *file);

/* Works out what an old tileset, whose paths are resolved, does not say of its image. */
void plain_count_tiles(const Files *files, json_t *tileset);
/* For a map whose paths are resolved. It adds to its tilesets those that only templates have. */
void plain_apply_templates(Reader *reader, json_t *map, const Layer *layer);
void plain_encode_tiles(Reader *reader, const Document *document, const Layer *layer);

/* Adds to a number, which is 0 if absent. */
void plain_add(json_t *node, const char *key, double amount);
