/* atlas.h: where things are on the maps, and roughly how long it takes to get there. */
#pragma once

#include "bot.h"

/* Longer than anything takes, yet safe to add up. */
#define OUT_OF_REACH_MS ((int64_t)1 << 40)

typedef struct {
    const ZoneDef *zone; /* NULL if there is no such place */
    Area area;
    int64_t travel_ms;
} Site;

/* The nearest. A zone that the bot has yet to see, or an instance that it is not in, seems far. */
Site atlas_find_npc(const Bot *bot, const NpcDef *def);
Site atlas_find_spot(const Bot *bot, const SpotDef *def);
/* With no name, the whole zone. */
Site atlas_find_area(const Bot *bot, const ZoneDef *zone, const char *name);

/* The zone to cross into from this one, on the way to another; or NULL. */
const ZoneDef *atlas_next_zone(const Bot *bot, const ZoneDef *goal);
