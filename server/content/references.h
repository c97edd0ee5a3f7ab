/* references.h: finds the definition that a pack or a map names. Private to content/. */
#pragma once

#include "content/kinds.h"

/* `text` is `pack:name`, or a name in the site's own pack; in a lone map, in the last pack that has
 * it. On NULL, an error has been added, either here or for the cause behind it. */
const void *reference_resolve(const Site *site, KindId kind, const char *text);
