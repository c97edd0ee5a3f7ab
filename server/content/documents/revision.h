/* revision.h: what a document holds, as a hash. */
#pragma once

#include <stddef.h>

/* Empty for a document that does not exist. */
typedef struct {
    char text[41];
} Revision;

Revision revision_of(const void *bytes, size_t size);
/* From a revision's text. */
Revision revision_from(const char *text);
