/* sheets.h: tells the manifest of the images and tiles that are drawn, and of no others. */
#pragma once

#include "content/tiled/tilesets.h"

/* Adds the `image` of a node in the current place. Returns its entry, or NULL after failing. */
json_t *sheets_add(Reader *reader, const json_t *node);
/* Adds the stamp with its frames and their images, unless it is there. */
void sheets_add_stamp(Reader *reader, const Stamp *stamp);
