/* spawns.h: where players arrive, and the portals that lead there. Private to content/. */
#pragma once

#include "content/object_reader.h"

/* Reads all of a pack's map's spawns, ahead of its other objects. */
void spawns_read(ZoneDraft *draft);
/* For when the other objects' turn comes. */
void spawns_note_object(ObjectReader *reader);
/* Every zone has its spawns by now. */
void portal_read(ObjectReader *reader);
