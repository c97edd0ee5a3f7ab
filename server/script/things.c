#include "script/things.h"

#include <string.h>

#include "game/puppets.h"

enum { FIELDS = 1, NAME }; /* Its user values. The first is a table for each pack. */

static uint64_t key_of(ThingKind kind, uint32_t index)
{
    return (uint64_t)kind << 32 | index;
}

static ThingKind kind_of(const Entity *entity)
{
    return entity->kind == ENTITY_PLAYER ? THING_PLAYER
           : entity->kind == ENTITY_NPC  ? THING_NPC
                                         : THING_STATION;
}

Thing *things_find(const Scripts *scripts, ThingKind kind, uint32_t index)
{
    return table_get(&scripts->things, key_of(kind, index));
}

Thing *things_find_entity(const Scripts *scripts, const Entity *entity)
{
    return things_find(scripts, kind_of(entity), entity->id);
}

const TerminalDef *things_terminal_of(Entity *entity)
{
    if (as_spot(entity))
        return as_spot(entity)->terminal;
    const Npc *npc = as_npc(entity);
    return npc && !npc->is_summoned ? npc->placement->terminal : NULL;
}

void things_push(lua_State *lua, const Thing *thing)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, thing->reference);
}

static Thing *push(lua_State *lua, const Thing *model, const char *name)
{
    Scripts *scripts = scripts_of(lua);
    Thing *thing = things_find(scripts, model->kind, model->index);
    if (thing) {
        things_push(lua, thing);
        return thing;
    }
    thing = lua_newuserdatauv(lua, sizeof *thing, NAME);
    *thing = *model;
    thing->serial = ++scripts->thing_count;
    luaL_setmetatable(lua, THING_TYPE);
    lua_pushstring(lua, name);
    lua_setiuservalue(lua, -2, NAME);
    lua_pushvalue(lua, -1);
    thing->reference = luaL_ref(lua, LUA_REGISTRYINDEX);
    table_put(&scripts->things, key_of(thing->kind, thing->index), thing);
    return thing;
}

Thing *things_push_entity(lua_State *lua, Entity *entity)
{
    Thing model = {kind_of(entity), entity->id, .entity = entity, .script = entity->script};
    model.terminal = things_terminal_of(entity);
    if (!as_player(entity))
        model.key = as_npc(entity) ? as_npc(entity)->def->key : as_spot(entity)->def->key;
    return push(lua, &model, entity_name(entity));
}

static Tile middle_of(Tile first, Tile last)
{
    return (Tile){(first.x + last.x) / 2, (first.y + last.y) / 2};
}

Thing *things_push_area(lua_State *lua, const NamedArea *area)
{
    Thing model = {THING_AREA, (uint32_t)(area - world_of(lua)->zone->areas),
                   .tile = middle_of(area->first, area->last), .terminal = area->terminal,
                   .script = area->script};
    return push(lua, &model, area->name);
}

Thing *things_push_part(lua_State *lua, const TerminalDef *part)
{
    Thing model = {THING_PART,
                   terminal_id(world_of(lua), part),
                   .tile = middle_of(part->first, part->last),
                   .key = part->part->key,
                   .terminal = part,
                   .script = part->script};
    return push(lua, &model, part->part->name);
}

Thing *things_push_zone(lua_State *lua)
{
    const ZoneDef *zone = world_of(lua)->zone;
    return push(lua,
                &(Thing){THING_ZONE, .tile = zone->spawn, .key = zone->key, .script = zone->script},
                zone->name);
}

Thing *things_test(lua_State *lua, int index)
{
    return luaL_testudata(lua, index, THING_TYPE);
}

const char *things_noun(ThingKind kind)
{
    static const char *const NOUNS[] = {"zone", "area", "npc", "station", "player", "part"};
    return NOUNS[__builtin_ctz(kind)];
}

Thing *things_check(lua_State *lua, int index, unsigned kinds)
{
    Thing *thing = things_test(lua, index);
    if (thing && thing->kind & kinds)
        return thing;
    lua_Debug call;
    if (index == 1 && lua_getstack(lua, 0, &call) && lua_getinfo(lua, "n", &call) && call.name &&
        strcmp(call.namewhat, "field") == 0)
        luaL_error(lua, "write a colon before \"%s\", not a dot", call.name);
    luaL_argerror(lua, index,
                  lua_pushfstring(lua, "%s expected, got %s",
                                  kinds == THING_ANY ? "thing" : things_noun(kinds & -kinds),
                                  thing ? things_noun(thing->kind) : luaL_typename(lua, index)));
    abort();
}

void things_push_name(lua_State *lua, int index)
{
    lua_getiuservalue(lua, index, NAME);
}

bool things_push_fields(lua_State *lua, int index, bool creates)
{
    const char *pack = program_of(lua)->def->pack;
    if (lua_getiuservalue(lua, index, FIELDS) == LUA_TNIL) {
        if (!creates)
            return false;
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_setiuservalue(lua, index, FIELDS);
    }
    if (lua_rawgetp(lua, -1, pack) == LUA_TNIL && creates) {
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, -3, pack);
    }
    lua_remove(lua, -2);
    return !lua_isnil(lua, -1);
}

void things_release(Scripts *scripts, Thing *thing)
{
    if (thing->is_forgotten && !thing->task_count)
        luaL_unref(scripts->lua, LUA_REGISTRYINDEX, thing->reference);
}

void things_sweep(Scripts *scripts)
{
    const World *world = scripts->world;
    for (size_t i = 0; i < world->moved.count; i++) {
        Entity *entity = world->moved.items[i];
        Thing *thing = entity->present ? NULL : things_find_entity(scripts, entity);
        if (!thing)
            continue;
        table_remove(&scripts->things, key_of(thing->kind, thing->index));
        scripts->puppet_count -= thing->maker != NULL;
        thing->tile = entity->tile;
        thing->entity = NULL;
        thing->is_forgotten = true;
        things_release(scripts, thing);
    }
}

static void drop_fields(lua_State *lua, const Thing *thing, const char *pack)
{
    things_push(lua, thing);
    if (lua_getiuservalue(lua, -1, FIELDS) == LUA_TTABLE) {
        lua_pushnil(lua);
        lua_rawsetp(lua, -2, pack);
    }
    lua_pop(lua, 2);
}

void things_disown(Scripts *scripts, const Program *program)
{
    size_t cursor = 0;
    for (const Thing *thing; (thing = table_next(&scripts->things, &cursor));) {
        if (thing->maker == program && thing_body(thing))
            puppets_remove(scripts->world, thing->entity);
        if (thing->script == program->def)
            drop_fields(scripts->lua, thing, program->def->pack);
    }
}

void things_forget_fields(Scripts *scripts, const char *pack)
{
    size_t cursor = 0;
    for (const Thing *thing; (thing = table_next(&scripts->things, &cursor));)
        drop_fields(scripts->lua, thing, pack);
}
