/* load.h: makes a snapshot from packs. */
#pragma once

#include "content/content.h"
#include "content/faults.h"

typedef struct {
    const char *const *packs; /* folders, the base first */
    size_t pack_count;
    const char *lone_map; /* If not NULL, this Tiled map is the only zone. */
} ContentSources;

/* Returns a snapshot with one reference, or NULL if it added any error to `faults`. */
const Content *content_load(const ContentSources *sources, Faults *faults);
