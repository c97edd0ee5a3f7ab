#include "content/checks/roaming.h"

#include <string.h>

#include "base/memory.h"
#include "content/area.h"

/* Of a larger portal or area, only this many open tiles are looked at, spread evenly over it. */
enum { SAMPLES_MAX = 1024 };

typedef struct {
    ARRAY(const Portal *) portals;
    bool is_entered;
} Region;

static uint64_t key_of(const ZoneDef *zone, Tile tile)
{
    return (uint64_t)zone->id << 32 | grid_region(zone->grid, tile);
}

static Region *region_at(Roaming *roaming, const ZoneDef *zone, Tile tile)
{
    Region *region = table_get(&roaming->regions, key_of(zone, tile));
    if (!region) {
        region = arena_new(&roaming->arena, Region);
        table_put(&roaming->regions, key_of(zone, tile), region);
    }
    return region;
}

typedef struct {
    const Grid *grid;
    AreaWalk walk;
    size_t taken;
} Samples;

static Samples samples_of(const ZoneDef *zone, Tile first, Tile last)
{
    bool is_large = (last.x - first.x + 1) * (last.y - first.y + 1) > SAMPLES_MAX;
    return (Samples){zone->grid, {first, last, is_large ? SAMPLES_MAX : 0, 0}, 0};
}

static bool next_sample(Samples *samples, Tile *tile)
{
    /* Past the probes, a large one's walk goes on only until it has found some open tile. */
    while ((samples->walk.offered < SAMPLES_MAX || !samples->taken) &&
           area_next(&samples->walk, tile))
        if (grid_is_open(samples->grid, *tile)) {
            samples->taken++;
            return true;
        }
    return false;
}

static void add_portal(Roaming *roaming, const ZoneDef *zone, const Portal *portal)
{
    Samples samples = samples_of(zone, portal->first, portal->last);
    for (Tile tile; next_sample(&samples, &tile);) {
        Region *region = region_at(roaming, zone, tile);
        if (!region->portals.count || region->portals.items[region->portals.count - 1] != portal)
            array_push(&region->portals, portal);
    }
}

Roaming roaming_create(const Content *content)
{
    Roaming roaming = {.zones = mem_alloc(content->zone_count, sizeof(bool))};
    for (const ZoneDef *zone = content->zones; zone < content->zones + content->zone_count; zone++)
        for (size_t i = 0; i < zone->portal_count; i++)
            add_portal(&roaming, zone, &zone->portals[i]);
    return roaming;
}

void roaming_free(Roaming *roaming)
{
    size_t cursor = 0;
    for (Region *region; (region = table_next(&roaming->regions, &cursor));)
        array_free(&region->portals);
    table_free(&roaming->regions);
    arena_free(&roaming->arena);
    free(roaming->zones);
}

void roaming_enter(Roaming *roaming, const ZoneDef *zone, Tile tile)
{
    ARRAY(const Portal *) ways = {0};
    const Portal first = {.zone = zone, .arrival = tile};
    array_push(&ways, &first);
    while (ways.count) {
        const Portal *way = ways.items[--ways.count];
        Region *region = region_at(roaming, way->zone, way->arrival);
        if (region->is_entered)
            continue;
        region->is_entered = roaming->zones[way->zone->id] = true;
        roaming->entered_count++;
        for (size_t i = 0; i < region->portals.count; i++)
            array_push(&ways, region->portals.items[i]);
    }
    array_free(&ways);
}

static bool is_entered(const Roaming *roaming, const ZoneDef *zone, Tile tile)
{
    const Region *region = table_get(&roaming->regions, key_of(zone, tile));
    return region && region->is_entered;
}

bool roaming_comes_near(const Roaming *roaming, const ZoneDef *zone, Tile tile, int32_t steps)
{
    if (!roaming->zones[zone->id] || is_entered(roaming, zone, tile))
        return roaming->zones[zone->id];
    for (Tile near = {.y = tile.y - steps}; near.y <= tile.y + steps; near.y++)
        for (near.x = tile.x - steps; near.x <= tile.x + steps; near.x++)
            if (tile_distance(near, tile) <= steps && is_entered(roaming, zone, near))
                return true;
    return false;
}

bool roaming_reaches(const Roaming *roaming, const ZoneDef *zone, const char *area)
{
    for (size_t i = 0; area && i < zone->area_count; i++) {
        Samples samples = samples_of(zone, zone->areas[i].first, zone->areas[i].last);
        for (Tile tile; strcmp(zone->areas[i].name, area) == 0 && next_sample(&samples, &tile);)
            if (is_entered(roaming, zone, tile))
                return true;
    }
    return !area && roaming->zones[zone->id];
}
