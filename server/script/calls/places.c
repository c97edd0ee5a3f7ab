/* What and where things are. */
#include <string.h>

#include "game/player.h"
#include "game/walking.h"
#include "script/bearers.h"
#include "script/calls/arguments.h"
#include "script/calls/calls.h"
#include "script/meter.h"

enum { RADIUS_MAX = 100, TRAVEL_FUEL = 2000 };

static void push_name(lua_State *lua, Thing *thing)
{
    (void)thing;
    things_push_name(lua, 1);
}

static void push_key(lua_State *lua, Thing *thing)
{
    lua_pushstring(lua, thing->key);
}

static void push_kind(lua_State *lua, Thing *thing)
{
    lua_pushstring(lua, things_noun(thing->kind));
}

static void push_x(lua_State *lua, Thing *thing)
{
    lua_pushinteger(lua, thing_tile(thing).x);
}

static void push_y(lua_State *lua, Thing *thing)
{
    lua_pushinteger(lua, thing_tile(thing).y);
}

static void push_presence(lua_State *lua, Thing *thing)
{
    lua_pushboolean(lua, !thing_has_gone(thing));
}

static int measure_distance(lua_State *lua)
{
    Tile here = thing_tile(things_check(lua, 1, THING_ANY));
    lua_pushinteger(lua, tile_distance(here, argument_place(lua, 2)));
    return 1;
}

static int is_open(lua_State *lua)
{
    things_check(lua, 1, THING_ZONE);
    lua_pushboolean(lua, grid_is_open(world_of(lua)->grid, argument_place(lua, 2)));
    return 1;
}

static Area area_of(const World *world, const Thing *thing)
{
    if (thing->kind == THING_AREA)
        return (Area){world->zone->areas[thing->index].first,
                      world->zone->areas[thing->index].last};
    return (Area){{0, 0}, {grid_width(world->grid) - 1, grid_height(world->grid) - 1}};
}

static int list_players(lua_State *lua)
{
    const World *world = world_of(lua);
    const Thing *thing = things_check(lua, 1, THING_ANY);
    bool is_inside = thing->kind & (THING_ZONE | THING_AREA);
    int32_t radius = is_inside ? 0 : argument_number(lua, 2, 0, RADIUS_MAX);
    Tile here = thing_tile(thing);
    Area area = is_inside ? area_of(world, thing) : area_around(here, radius, radius);
    int64_t tiles = (int64_t)(area.last.x - area.first.x) * (area.last.y - area.first.y);
    meter_charge(lua, 20 + (double)tiles / 1024);

    lua_newtable(lua);
    lua_Integer count = 0;
    Search search = sectors_search(&world->players, area);
    for (Entity *player; (player = search_next(&search));)
        if (is_inside || tile_distance(here, player->tile) <= radius) {
            things_push_entity(lua, player);
            lua_rawseti(lua, -2, ++count);
        }
    meter_charge(lua, 5 * (double)count);
    return 1;
}

/* By an alias, or the name of an area. */
static bool push_named(lua_State *lua, const char *name)
{
    const ZoneDef *zone = world_of(lua)->zone;
    meter_charge(lua, 20 + (double)zone->area_count);
    TerminalId id = wiring_find(&zone->wiring, name);
    Bearer bearer;
    if (id != NO_TERMINAL && bearer_next_of(scripts_of(lua), id, &(uint32_t){0}, &bearer))
        return bearer_push(lua, bearer);
    for (size_t i = 0; i < zone->area_count; i++)
        if (strcmp(zone->areas[i].name, name) == 0)
            return things_push_area(lua, &zone->areas[i]);
    return false;
}

static int find(lua_State *lua)
{
    things_check(lua, 1, THING_ZONE);
    const char *name = luaL_checkstring(lua, 2);
    lua_pushvalue(lua, 2);
    const char *key = argument_key(lua, -1);
    if (push_named(lua, key) ||
        push_named(lua, name)) /* What a pack adds to a map has its prefix. */
        return 1;
    const World *world = world_of(lua);
    const NpcDef *npc = content_npc(world->content, key);
    npc = npc ? npc : content_monster(world->content, key);
    const SpotDef *station = content_station(world->content, key);
    meter_charge(lua, (double)world->entities.count / 2);
    for (EntityId id = 1; id < world->entities.count; id++) {
        Entity *entity = world_find(world, id);
        if ((as_npc(entity) && as_npc(entity)->def == npc) ||
            (as_spot(entity) && as_spot(entity)->def == station)) {
            things_push_entity(lua, entity);
            return 1;
        }
    }
    lua_pushnil(lua);
    return 1;
}

static Destination argument_destination(lua_State *lua, int index)
{
    const World *world = world_of(lua);
    if (lua_type(lua, index) != LUA_TSTRING)
        return (Destination){world->zone, argument_place(lua, index)};
    const ZoneDef *zone = content_zone(world->content, argument_key(lua, index));
    if (!zone)
        luaL_error(lua, "there is no zone \"%s\"", lua_tostring(lua, index));
    return (Destination){zone, zone ? zone->spawn : (Tile){0}};
}

static int travel(lua_State *lua)
{
    World *world = world_of(lua);
    Player *player = argument_player(lua, 1);
    Destination to = argument_destination(lua, 2);
    meter_charge(lua, TRAVEL_FUEL);
    bool can_go = player->body.health && !player->destination.zone &&
                  (to.zone != world->zone || grid_is_open(world->grid, to.tile));
    if (can_go) {
        player_let_go(world, player);
        walking_travel(world, player, to);
    }
    lua_pushboolean(lua, can_go);
    return 1;
}

const Member PLACE_MEMBERS[] = {
    {"name", THING_ANY, .push_property = push_name},
    {"key", THING_ANY, .push_property = push_key},
    {"kind", THING_ANY, .push_property = push_kind},
    {"x", THING_ANY, .push_property = push_x},
    {"y", THING_ANY, .push_property = push_y},
    {"present", THING_ANY, .push_property = push_presence},
    {"distance", THING_ANY, .method = measure_distance},
    {"players", THING_ANY, .method = list_players},
    {"is_open", THING_ZONE, .method = is_open},
    {"find", THING_ZONE, .method = find},
    {"travel", THING_PLAYER, .method = travel},
    {0},
};
