/* assets.h: what clients fetch of a snapshot: its catalogue, maps, chunks and images.
 * Each is named by a hash of its content, under /assets/, so it may be cached for ever. */
#pragma once

#include "base/buffer.h"
#include "content/content.h"

typedef struct {
    const char *media_type;
    const uint8_t *bytes; /* in the snapshot, or in the caller's scratch buffer */
    size_t size;
    bool gzipped;
} Asset;

/* Any thread. False if the URL's path names nothing. */
bool content_asset(const Content *content, const char *path, Buffer *scratch, Asset *asset);
