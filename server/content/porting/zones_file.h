/* zones_file.h: adds a zone to the text of a zones.json, and leaves the rest as its author wrote
 * it. */
#pragma once

#include <jansson.h>

#include "base/buffer.h"

/* `text` is a JSON object, or empty. The zone comes last. */
void zones_file_add(Buffer *text, const char *name, const json_t *zone);
