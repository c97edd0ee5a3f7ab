/* revision_cache.h: the revisions of documents in the packs' files, kept for as long as the files
 * that went into each are unchanged. Every open editor polls for that of every map.
 * Threads: any. */
#pragma once

#include "content/documents/revision.h"
#include "content/files.h"

typedef struct RevisionCache RevisionCache;

RevisionCache *revision_cache_create(void);
void revision_cache_destroy(RevisionCache *cache);

/* Empty unless one is kept, and `files` finds its files as they were. It reads none of them. */
Revision revision_cache_find(RevisionCache *cache, const char *key, Files files);
/* Takes over `stamps`, which a Files filled while the revision was being worked out. */
void revision_cache_keep(RevisionCache *cache, const char *key, Revision revision, json_t *stamps);
