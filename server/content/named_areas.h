/* named_areas.h: the map objects that a quest can have players reach. Private to content/. */
#pragma once

#include "content/object_reader.h"

/* Reads all of a pack's map's areas, ahead of the definitions that name them. */
void named_areas_read(ZoneDraft *draft);
/* For when the other objects' turn comes. */
void named_areas_note_object(ObjectReader *reader);
