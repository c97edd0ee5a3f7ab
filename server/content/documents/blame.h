/* blame.h: leads from a fault to the document in which a builder can mend it. */
#pragma once

#include "content/documents/beneath.h"

/* What a fault calls a file, as a stack path if it is in a pack. The caller frees it. */
char *blame_stack_path(const Beneath *beneath, const char *file);
/* The name of the document at that stack path and place, or NULL. The caller frees it. */
char *blame_document(Beneath *beneath, const char *stack_path, const char *place);
