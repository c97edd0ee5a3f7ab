/* bundle_copy.h: what the two halves of a bundle's making share. */
#pragma once

#include "content/tiled/bundle.h"

/* A file whose paths are being followed. */
typedef struct {
    Bundle *bundle;
    const char *file, *folder;
} Holder;

/* Returns the copy's stack path, or NULL after adding a fault. */
typedef char *Copy(const Holder *holder, const char *path);

/* Likewise, into that folder of the pack. */
char *bundle_copy_bytes(const Holder *holder, const char *path, const char *folder);
/* NULL if it cannot be had. The result lasts as long as the bundle. */
const char *bundle_copy_once(const Holder *holder, const char *path, Copy *copy);

/* For plain_walk. Rewrites a node's `script` as a path from the pack's folder. */
void bundle_follow_scripts(json_t *node, const char *key, void *context);
