#include "atlas.h"

#include <assert.h>
#include <string.h>

#include "game/walking.h"

enum { ZONES_MAX = 64, CROSSING_MS = 20 * SECOND_MS, STRANGENESS_MS = 4 * MINUTE_MS };

typedef struct {
    int32_t crossings;    /* -1 if no portals lead there */
    const ZoneDef *first; /* of the zones on the way */
} Way;

/* Fills in the way to each zone from the bot's. */
static void survey(const Bot *bot, Way ways[ZONES_MAX])
{
    const Content *content = bot->realm.content;
    assert(content->zone_count <= ZONES_MAX);
    for (size_t i = 0; i < content->zone_count; i++)
        ways[i] = (Way){.crossings = -1};
    const ZoneDef *queue[ZONES_MAX] = {bot->realm.world->zone};
    ways[queue[0]->id].crossings = 0;
    for (size_t head = 0, count = 1; head < count; head++) {
        Way way = ways[queue[head]->id];
        for (size_t i = 0; i < queue[head]->portal_count; i++) {
            const ZoneDef *next = queue[head]->portals[i].zone;
            if (ways[next->id].crossings >= 0)
                continue;
            ways[next->id] = (Way){way.crossings + 1, way.first ? way.first : next};
            queue[count++] = next;
        }
    }
}

static void keep_nearer(const Bot *bot, Site *best, const ZoneDef *zone, Area area)
{
    Way ways[ZONES_MAX];
    survey(bot, ways);
    int32_t crossings = ways[zone->id].crossings;
    int64_t travel_ms = (int64_t)tile_distance(bot_tile(bot), area.first) * STEP_MS;
    if (crossings) {
        bool is_strange = zone_is_instanced(zone) || !bot->realm.provinces[zone->id].was_visited;
        travel_ms = (int64_t)(crossings + 1) * CROSSING_MS + (is_strange ? STRANGENESS_MS : 0);
    }
    if (crossings >= 0 && travel_ms < best->travel_ms)
        *best = (Site){zone, area, travel_ms};
}

Site atlas_find_npc(const Bot *bot, const NpcDef *def)
{
    const Content *content = bot->realm.content;
    Site best = {.travel_ms = OUT_OF_REACH_MS};
    for (const ZoneDef *zone = content->zones; zone < content->zones + content->zone_count; zone++)
        for (size_t i = 0; i < zone->placement_count; i++)
            if (zone->placements[i].def == def)
                keep_nearer(bot, &best, zone, area_around(zone->placements[i].home, 0, 0));
    return best;
}

Site atlas_find_spot(const Bot *bot, const SpotDef *def)
{
    const Content *content = bot->realm.content;
    Site best = {.travel_ms = OUT_OF_REACH_MS};
    for (const ZoneDef *zone = content->zones; zone < content->zones + content->zone_count; zone++)
        for (size_t i = 0; i < zone->spot_count; i++)
            if (zone->spots[i].def == def)
                keep_nearer(bot, &best, zone, area_around(zone->spots[i].tile, 0, 0));
    return best;
}

Site atlas_find_area(const Bot *bot, const ZoneDef *zone, const char *name)
{
    Site best = {.travel_ms = OUT_OF_REACH_MS};
    if (!name)
        keep_nearer(bot, &best, zone, (Area){.last = {GRID_SIDE_MAX, GRID_SIDE_MAX}});
    for (const NamedArea *area = zone->areas; name && area < zone->areas + zone->area_count; area++)
        if (strcmp(area->name, name) == 0)
            keep_nearer(bot, &best, zone, (Area){area->first, area->last});
    return best;
}

const ZoneDef *atlas_next_zone(const Bot *bot, const ZoneDef *goal)
{
    Way ways[ZONES_MAX];
    survey(bot, ways);
    return ways[goal->id].first;
}
