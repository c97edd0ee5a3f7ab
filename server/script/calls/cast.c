/* The NPCs and fixtures that scripts add, walk about and remove; and their looks. */
#include <string.h>

#include "base/line.h"
#include "game/gates.h"
#include "game/puppets.h"
#include "script/calls/arguments.h"
#include "script/calls/calls.h"
#include "script/meter.h"
#include "script/order.h"
#include "script/tasks.h"

enum { PUPPETS_MAX = 2000, WALK_TILES_MAX = 200, PUPPET_FUEL = 100, TILE_FUEL = 20 };
enum { SELF = 1, KIND, PLACE, OPTIONS }; /* the arguments of spawn and place */

/* The option on top of the stack; for nil, any. */
static uint32_t read_option(lua_State *lua, const LookPart *part)
{
    if (lua_isnil(lua, -1))
        return (uint32_t)rng_between(&scripts_of(lua)->rng, 0, (int32_t)part->option_count - 1);
    const char *key = lua_isstring(lua, -1) ? lua_tostring(lua, -1) : luaL_typename(lua, -1);
    for (uint32_t i = 0; i < part->option_count; i++)
        if (strcmp(part->options[i].key, key) == 0)
            return i;
    return (uint32_t)luaL_error(lua, "looks.json has no \"%s\" for \"%s\"", key, part->key);
}

/* From the table on top of the stack. */
static Look read_look(lua_State *lua)
{
    if (!lua_istable(lua, -1))
        luaL_error(lua, "a look is a table, such as {} or {skin = \"tan\"}");
    Look look = {0};
    lua_Unsigned given = 0;
    for (const LookPart *part; (part = content_look_part(world_of(lua)->content, look.count));) {
        given += lua_getfield(lua, -1, part->key) != LUA_TNIL;
        look.options[look.count++] = read_option(lua, part);
        lua_pop(lua, 1);
    }
    order_push_keys(lua, lua_gettop(lua), NULL);
    if (lua_rawlen(lua, -1) > given)
        luaL_error(lua, "the look has a part that looks.json has not");
    lua_pop(lua, 1);
    return look;
}

/* False if the options give neither a name nor a look. */
static bool read_persona(lua_State *lua, Persona *persona)
{
    if (lua_getfield(lua, OPTIONS, "name") != LUA_TNIL) {
        Line name;
        if (line_tidy(argument_text(lua, -1), DISPLAY_NAME_MAX, &name) != LINE_OK)
            luaL_error(lua, "a name is plain text of 1 to %d characters", DISPLAY_NAME_MAX);
        memcpy(persona->name, name.text, strlen(name.text) + 1);
    }
    if (lua_getfield(lua, OPTIONS, "look") != LUA_TNIL)
        persona->look = read_look(lua);
    lua_pop(lua, 2);
    return *persona->name || persona->look.count;
}

/* Reads what spawn and place share. */
static Tile begin_adding(lua_State *lua)
{
    things_check(lua, SELF, THING_ZONE);
    lua_settop(lua, OPTIONS);
    if (lua_isnil(lua, OPTIONS)) {
        lua_newtable(lua);
        lua_replace(lua, OPTIONS);
    }
    luaL_checktype(lua, OPTIONS, LUA_TTABLE);
    meter_charge(lua, PUPPET_FUEL);
    return argument_place(lua, PLACE);
}

static void check_room(lua_State *lua)
{
    if (scripts_of(lua)->puppet_count >= PUPPETS_MAX)
        luaL_error(lua, "scripts can add at most %d things to a zone", PUPPETS_MAX);
}

/* Any other options become its fields and hooks. */
static int finish_adding(lua_State *lua, Entity *puppet)
{
    Thing *thing = things_push_entity(lua, puppet);
    thing->maker = program_of(lua);
    scripts_of(lua)->puppet_count++;
    int self = lua_gettop(lua);
    order_push_keys(lua, OPTIONS, "");
    for (lua_Integer i = 1; lua_rawgeti(lua, self + 1, i) != LUA_TNIL; i++) {
        const char *name = lua_tostring(lua, -1);
        if (!as_npc(puppet) || (strcmp(name, "name") != 0 && strcmp(name, "look") != 0)) {
            lua_getfield(lua, OPTIONS, name);
            lua_setfield(lua, self, name);
        }
        lua_pop(lua, 1);
    }
    /* One whose kind has a script has been announced already. */
    if (!puppet->script && thing->hooks >> HOOK_START & 1)
        array_push(&world_of(lua)->cues, (Cue){CUE_APPEARED, .subject = puppet});
    lua_settop(lua, self);
    return 1;
}

static int spawn(lua_State *lua)
{
    World *world = world_of(lua);
    Tile tile = begin_adding(lua);
    const char *key = argument_key(lua, KIND);
    const NpcDef *def = content_npc(world->content, key);
    if (!def && !(def = content_monster(world->content, key)))
        return luaL_error(lua, "there is no NPC or monster \"%s\"", key);
    /* The zone's own grid has every gate open, so where players stand cannot make this a fault. */
    if (!grid_is_open(world->zone->grid, tile))
        return luaL_error(lua, "nobody can be put at %d, %d", tile.x, tile.y);
    tile = gates_beside(world, tile);
    Persona persona = {0};
    bool has_persona = read_persona(lua, &persona);
    check_room(lua);
    return finish_adding(lua,
                         &puppets_add_npc(world, def, tile, has_persona ? &persona : NULL)->body);
}

static int place(lua_State *lua)
{
    World *world = world_of(lua);
    Tile tile = begin_adding(lua);
    const char *key = argument_key(lua, KIND);
    const SpotDef *def = content_station(world->content, key);
    if (!def || !def->is_fixture)
        return luaL_error(lua, "there is no station \"%s\", or a recipe names it", key);
    if (!area_holds((Area){{0, 0}, {grid_width(world->grid) - 1, grid_height(world->grid) - 1}},
                    tile))
        return luaL_error(lua, "%d, %d is off the map", tile.x, tile.y);
    check_room(lua);
    return finish_adding(lua, &puppets_add_fixture(world, def, tile)->body);
}

static int remove_puppet(lua_State *lua)
{
    const Thing *thing = things_check(lua, 1, THING_NPC | THING_STATION);
    if (!thing->maker)
        return luaL_error(lua, "only what a script has added can be removed");
    if (thing_body(thing))
        puppets_remove(world_of(lua), thing->entity);
    return 0;
}

/* It waits a tick at least, even if it cannot go, so that no loop of walks is endless. */
static int walk(lua_State *lua)
{
    Thing *thing = things_check(lua, 1, THING_NPC);
    Tile goal = argument_place(lua, 2);
    Task *task = tasks_check_waiting(lua);
    Npc *npc = as_npc(thing_body(thing));
    int32_t distance = tile_distance(thing_tile(thing), goal);
    if (npc && distance <= WALK_TILES_MAX) {
        meter_charge(lua, TILE_FUEL * (distance + 1));
        puppets_lead(world_of(lua), npc, goal);
    }
    task->awaits = AWAITS_ARRIVAL;
    task->awaited = thing;
    task->goal = goal;
    task->due_ms = scripts_of(lua)->clock_ms + TICK_MS;
    return lua_yield(lua, 0);
}

static void push_look(lua_State *lua, Thing *thing)
{
    Entity *body = thing->entity;
    const Look *look = as_player(body)                         ? &as_player(body)->look
                       : as_npc(body) && as_npc(body)->persona ? &as_npc(body)->persona->look
                                                               : NULL;
    meter_charge(lua, 20);
    lua_newtable(lua);
    for (size_t i = 0; look && i < look->count; i++) {
        const LookPart *part = content_look_part(world_of(lua)->content, i);
        lua_pushstring(lua, part->options[look->options[i]].key);
        lua_setfield(lua, -2, part->key);
    }
}

static int list_looks(lua_State *lua)
{
    lua_newtable(lua);
    const LookPart *part = NULL;
    for (size_t index = 0; (part = content_look_part(world_of(lua)->content, index)); index++) {
        meter_charge(lua, 5 * (double)part->option_count);
        lua_newtable(lua);
        for (size_t i = 0; i < part->option_count; i++) {
            lua_pushstring(lua, part->options[i].key);
            lua_rawseti(lua, -2, (lua_Integer)i + 1);
        }
        lua_setfield(lua, -2, part->key);
    }
    return 1;
}

const Member CAST_MEMBERS[] = {
    {"spawn", THING_ZONE, .method = spawn},
    {"place", THING_ZONE, .method = place},
    {"remove", THING_NPC | THING_STATION, .method = remove_puppet},
    {"walk", THING_NPC, .method = walk},
    {"look", THING_NPC | THING_PLAYER, .push_property = push_look},
    {0},
};

const luaL_Reg CAST_FUNCTIONS[] = {{"looks", list_looks}, {0}};
