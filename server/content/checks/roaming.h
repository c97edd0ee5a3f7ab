/* roaming.h: where a player can walk to, through portals and round walls. Private to
 * content/checks/. */
#pragma once

#include "base/arena.h"
#include "base/table.h"
#include "content/content.h"

typedef struct {
    Arena arena;
    Table regions; /* those that have a portal or have been entered */
    bool *zones;   /* by id: whether any of it has been entered */
    size_t entered_count;
} Roaming;

/* Nowhere has been entered yet. The content has no errors. */
Roaming roaming_create(const Content *content);
void roaming_free(Roaming *roaming);

/* Enters that tile's region, and all that it leads to. */
void roaming_enter(Roaming *roaming, const ZoneDef *zone, Tile tile);
/* Whether one can stand within that many steps of the tile, walls aside. */
bool roaming_comes_near(const Roaming *roaming, const ZoneDef *zone, Tile tile, int32_t steps);
/* Whether one can stand in an area of that name or, if it is NULL, anywhere in the zone. */
bool roaming_reaches(const Roaming *roaming, const ZoneDef *zone, const char *area);
