/* flags.h: whose a story's flag is. Private to content/.
 * From format 2, a flag belongs to its pack, and is saved as `pack:name`. Packs of format 1 share
 * theirs, which are saved under their bare names. */
#pragma once

#include "content/values.h"

/* The name under which the flag that `site` calls `text` is saved: what facts_declare_flag takes.
 * NULL if that has added an error. */
json_t *flags_resolve(const Site *site, const char *text);
FieldReader flags_read_one;
