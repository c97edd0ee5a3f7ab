/* spawns.h: where players arrive, and the portals that lead there. Private to content/. */
#pragma once

#include "content/object_reader.h"

/* Reads all of a pack's map's spawns, ahead of its other objects. */
void spawns_read(ZoneDraft *draft);
/* For when the other objects' turn comes. */
void spawns_note_object(ObjectReader *reader);

/* Every zone has its spawns by the time of these two. A NULL `name` is the default spawn's. */
Tile spawns_find_arrival(const Site *site, const ZoneDef *zone, const char *name);
void portal_read(ObjectReader *reader);
