/* objects.h: hands each of a map's objects to the reader of its class. Private to content/. */
#pragma once

#include "content/object_reader.h"

/* Gives the zone its portals and placements. */
void objects_read(ZoneDraft *draft);
