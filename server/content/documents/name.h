/* name.h: what the name of a builder's document means. docs/api-builder.md lists the forms. */
#pragma once

#include "content/snapshot.h"

enum { DOCUMENT_PATH_MAX = 255 };

typedef enum { DOCUMENT_DEFINITION, DOCUMENT_MAP, DOCUMENT_PACK, DOCUMENT_FILE } DocumentSort;

typedef struct {
    const char *text;
    DocumentSort sort;
    KindId kind;     /* of a definition; KIND_ZONE for a map */
    const char *key; /* their full key, or a file's path: the end of `text` */
} DocumentName;

/* Returns NULL, or a cause that follows the name. `text` outlives `name`. */
const char *document_name_read(const char *text, DocumentName *name);

/* The file of the built pack that holds it. The caller frees it. */
char *document_file(const DocumentName *name);
/* The same for a zone's map. */
char *document_map_file(const char *zone_key);
/* A definition's name in that file: bare, unless it is a replacement. */
const char *document_member(const char *key);
/* The reverse, for any pack: the name of the document at `place` in the file with that path from
 * the pack's folder, as a fault gives them. NULL if there is none. The caller frees it. */
char *document_name_at(const char *pack, const char *path, const char *place);
