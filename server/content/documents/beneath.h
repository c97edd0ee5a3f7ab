/* beneath.h: the packs' files as documents, which builders' edits lie over. It reads each file
 * when it first needs it, and takes one that cannot be read as empty.
 * Threads: one at a time. */
#pragma once

#include "content/documents/name.h"
#include "content/documents/revision.h"
#include "content/documents/stack_cache.h"

enum { DOCUMENT_MAX_MIB = 16 };

typedef struct Beneath Beneath;

/* A pack named `built`, on disk or in `sources`, is read like any other.
 * `cache` may be NULL. */
Beneath *beneath_open(const ContentSources *sources, StackCache *cache);
void beneath_close(Beneath *beneath);
const Stack *beneath_stack(const Beneath *beneath);

/* A new array of every document's name. */
json_t *beneath_names(Beneath *beneath);
/* A map's is that of its file as it is written, unless it may use templates. */
Revision beneath_revision(Beneath *beneath, const DocumentName *name);
/* A new reference to a definition, or to `pack`. NULL if there is none, and for the other sorts. */
json_t *beneath_value(Beneath *beneath, const DocumentName *name);
/* Fills `bytes` as the draft would hold them. False, with errors added, if it cannot be read. */
bool beneath_read(Beneath *beneath, const DocumentName *name, Buffer *bytes, Faults *faults);

/* An object whose keys are the full keys of that kind. It stays the Beneath's. */
json_t *beneath_definitions(Beneath *beneath, KindId kind);
/* The pack whose definition of a full key wins, and what it says. NULL if there is none. */
const char *beneath_writer(Beneath *beneath, KindId kind, const char *key);
const json_t *beneath_written(Beneath *beneath, KindId kind, const char *key);
/* The stack path of a zone's map, or NULL. The caller frees it. */
char *beneath_map_path(Beneath *beneath, const char *zone_key);
/* Whether builders can remove it, which they cannot if another pack than `built` defines it. */
bool beneath_is_removable(const DocumentName *name);

/* JSON as a document holds it. */
void document_write(const json_t *value, Buffer *bytes);
