/* definitions.h: reads each pack's files of definitions. Private to content/. */
#pragma once

#include "content/loader.h"

/* Gives every definition its key and its place, so that any may then refer to any other. */
void definitions_declare(Loader *loader);
/* Fills them in, and lists them in the catalogue. */
void definitions_read(Loader *loader);
void definitions_free(Loader *loader);
/* Where the definition with that full key is written; if it was replaced, the last to do so. */
Site definitions_site(Loader *loader, KindId kind, const char *key);
