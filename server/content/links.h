/* links.h: aliases, and the links between a map's terminals. Private to content/. */
#pragma once

#include "content/object_reader.h"

/* Whether it is one of Tiled's references to an object, with a name that starts with `link`. */
bool links_is_link(const TiledProperty *property);
/* Whether it has an alias or links. */
bool links_is_wired(const TiledObject *object);
/* Makes the zone's wiring from the terminals that have been read. */
void links_read(ObjectReader *reader);
