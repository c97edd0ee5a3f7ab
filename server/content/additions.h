/* additions.h: placements.json, with which a pack adds objects to a map that is not its own.
 * Private to content/. They join the map's objects, so each class has just the one reader. */
#pragma once

#include "content/loader.h"

/* Once the zones are declared, and before their maps are read. */
void additions_read(Loader *loader);
/* Puts those for that zone after the map's own objects. */
void additions_join(const Loader *loader, const ZoneDef *zone, TiledMap *map);

/* A spawn, route or area that a pack adds is named `pack:name`, so that no two packs' collide.
 * This gives that form of a name that is written at `site`, which is to be looked for first. */
Word additions_own_name(const Site *site, const char *name);
/* Offers the name of any spawn, route or area, as its own pack would write it. */
void additions_offer(Guess *guess, const char *name);
