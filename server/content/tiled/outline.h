/* outline.h: opens a map as far as its size, its tilesets and the list of its layers. */
#pragma once

#include "content/tiled/layers.h"

/* Called only if all before it is sound. The document is its own to change. */
typedef void LayersUse(Reader *reader, const Document *document, const Layers *layers,
                       void *context);

/* Returns the map as `use` has left it, or NULL if either has failed. */
TiledMap *outline_read(const Files *files, const char *path, Faults *faults, LayersUse *use,
                       void *context);
