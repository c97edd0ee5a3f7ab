/* references.h: finds the definition that a pack or a map names. Private to content/. */
#pragma once

#include "content/kinds.h"

/* `text` is `pack:name`, or a name in the site's home; in a lone map, in the last pack that has
 * it. On NULL, an error has been added, either here or for the cause behind it. */
const void *reference_resolve(const Site *site, KindId kind, const char *text);

/* Whether the site's pack may name what that full key does. If not, an error has been added. */
bool reference_may_name(const Site *site, const char *key);
/* Adds the error that there is no such definition, unless another fault may be why. `purpose`
 * follows its name, as in " to replace". */
void reference_report_missing(const Site *site, KindId kind, const char *text, const char *purpose);
