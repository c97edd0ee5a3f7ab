#include "travel.h"

#include "fight.h"
#include "grid/sight.h"
#include "ways.h"

enum { APPROACH_TILES = 2, SIGHTING_TILES = 6 };

/* A fight ends it, since that changes what is best done next. */
static bool walk(Bot *bot, TileTest *is_goal, const void *context)
{
    Path path = {0};
    bool goes_on = ways_find(bot, is_goal, context, &path);
    uint32_t crossings = bot->realm.crossings;
    for (size_t taken = 0; goes_on && taken < path.count && bot->realm.crossings == crossings;) {
        goes_on = !fight_is_on(bot);
        taken += goes_on && ways_step(bot, (Direction)path.items[taken]);
        bot_tick(bot);
    }
    array_free(&path);
    return goes_on;
}

static bool leads_to(const Bot *bot, Tile tile, const void *zone)
{
    const Portal *portal = world_portal_at(bot->realm.world, tile);
    return portal && portal->zone == zone;
}

static bool lies_in(const Bot *bot, Tile tile, const void *area)
{
    return area_holds(*(const Area *)area, tile) && !world_portal_at(bot->realm.world, tile);
}

static bool reach_zone(Bot *bot, const ZoneDef *zone)
{
    while (zone && bot->realm.world->zone != zone)
        if (!walk(bot, leads_to, atlas_next_zone(bot, zone)))
            return false;
    return zone;
}

bool travel_to(Bot *bot, Site site)
{
    return reach_zone(bot, site.zone) && walk(bot, lies_in, &site.area);
}

static const void *def_of(Entity *entity)
{
    if (as_npc(entity))
        return as_npc(entity)->def;
    return as_spot(entity) ? as_spot(entity)->def : NULL;
}

/* Of that kind, and within that many steps of the tile. */
static Entity *find_near(const Bot *bot, const void *def, Tile tile, int32_t reach)
{
    for (EntityId id = 1; id < bot->realm.world->entities.count; id++) {
        Entity *entity = world_find(bot->realm.world, id);
        if (def_of(entity) == def && tile_distance(entity->tile, tile) <= reach)
            return entity;
    }
    return NULL;
}

typedef struct {
    ARRAY(Tile) tiles;
    int32_t reach;
} Targets;

static bool is_near_any(const Bot *bot, Tile tile, const void *context)
{
    const Targets *targets = context;
    for (size_t i = 0; i < targets->tiles.count; i++)
        if (tile_distance(targets->tiles.items[i], tile) <= targets->reach &&
            sight_is_clear(bot->realm.world->grid, tile, targets->tiles.items[i]))
            return !world_portal_at(bot->realm.world, tile);
    return false;
}

static Entity *approach(Bot *bot, const void *def, int32_t reach)
{
    const World *world = bot->realm.world;
    Targets targets = {.reach = reach};
    for (EntityId id = 1; id < world->entities.count; id++)
        if (def_of(world_find(world, id)) == def)
            array_push(&targets.tiles, world_find(world, id)->tile);
    bool has_arrived = targets.tiles.count && walk(bot, is_near_any, &targets);
    if (!targets.tiles.count && zone_is_instanced(world->zone))
        reach_zone(bot, world->zone->entrance.zone);
    array_free(&targets.tiles);
    /* It may have strolled a little meanwhile. */
    return has_arrived ? find_near(bot, def, bot_tile(bot), reach + 1) : NULL;
}

Npc *travel_to_npc(Bot *bot, const NpcDef *def)
{
    int32_t reach = def->hostile ? SIGHTING_TILES : APPROACH_TILES;
    return reach_zone(bot, atlas_find_npc(bot, def).zone) ? as_npc(approach(bot, def, reach))
                                                          : NULL;
}

Spot *travel_to_spot(Bot *bot, const SpotDef *def)
{
    return reach_zone(bot, atlas_find_spot(bot, def).zone)
               ? as_spot(approach(bot, def, APPROACH_TILES))
               : NULL;
}
