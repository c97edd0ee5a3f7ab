/* zones.h: makes each zone from its map. Private to content/. */
#pragma once

#include "content/loader.h"

/* Once the zones are declared. With a lone map, this declares its zone. */
void zones_begin(Loader *loader);
/* Reads the map's ground and spawns. `path` is from the pack's folder, and `site` holds it. */
void zones_read_map(const Site *site, ZoneDef *zone, const char *path);
/* After zones_read_map. `site` is the zone's row. */
void zones_note_entrance(const Site *site, const ZoneDef *zone);
/* Once every zone has its spawns, which portals lead to: reads the other objects. */
void zones_finish(Loader *loader);
