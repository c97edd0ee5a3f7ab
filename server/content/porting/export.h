/* export.h: a zone as a small pack of its own, whose map Tiled opens. */
#pragma once

#include "content/load.h"

/* The pack has the map in `maps/`, its tilesets and images, builders' scripts, and only full keys.
 * Stacked on the packs that those name, it replaces the zone.
 * NULL with no error added if there is no such zone. */
Archive *zone_export(const ContentSources *sources, const char *key, Faults *faults);
