#include "script/members.h"

#include <string.h>

#include "game/signals.h"
#include "script/calls/calls.h"

/* The key is at index 2, and the first upvalue has a table of members for each kind. */
static const Member *find_member(lua_State *lua, const Thing *thing)
{
    lua_rawgeti(lua, lua_upvalueindex(1), thing->kind);
    lua_pushvalue(lua, 2);
    lua_rawget(lua, -2);
    const Member *member = lua_touserdata(lua, -1);
    lua_pop(lua, 2);
    return member;
}

static int get(lua_State *lua)
{
    Thing *thing = lua_touserdata(lua, 1);
    const Member *member = find_member(lua, thing);
    if (member && member->method) {
        lua_pushcfunction(lua, member->method);
    } else if (member) {
        member->push_property(lua, thing);
    } else if (things_push_fields(lua, 1, false)) {
        lua_pushvalue(lua, 2);
        lua_rawget(lua, -2);
    }
    return 1;
}

static void adopt(lua_State *lua, Thing *thing, Hook hook)
{
    const ScriptDef *script = program_of(lua)->def;
    if (thing->kind == THING_PLAYER)
        luaL_error(lua, "a player has no hooks");
    if (thing->script && thing->script->pack != script->pack)
        luaL_error(lua, "its hooks belong to %s", thing->script->path);
    if (!thing->script) {
        thing->script = script;
        thing->is_adopted = true;
    }
    thing->hooks |= 1U << hook;
    if (hook == HOOK_SIGNAL && thing->terminal)
        signals_watch(world_of(lua), terminal_id(world_of(lua), thing->terminal));
    Entity *body = thing_body(thing);
    if (body && !body->answers && hook == (as_npc(body) ? HOOK_TALK : HOOK_USE)) {
        body->answers = true;
        world_show_afresh(world_of(lua), body);
    }
}

static int set(lua_State *lua)
{
    Thing *thing = lua_touserdata(lua, 1);
    if (find_member(lua, thing))
        return luaL_error(lua, "\"%s\" cannot be set", lua_tostring(lua, 2));
    for (Hook hook = 0; lua_isfunction(lua, 3) && hook < HOOK_COUNT; hook++)
        if (lua_type(lua, 2) == LUA_TSTRING && strcmp(lua_tostring(lua, 2), HOOK_NAMES[hook]) == 0)
            adopt(lua, thing, hook);
    things_push_fields(lua, 1, true);
    lua_insert(lua, 2);
    lua_rawset(lua, 2);
    return 0;
}

static void push_members_of(lua_State *lua, unsigned kind)
{
    static const Member *const LISTS[] = {CAST_MEMBERS,  GOODS_MEMBERS,  PLACE_MEMBERS,
                                          SAVED_MEMBERS, SPEECH_MEMBERS, STORY_MEMBERS,
                                          TIME_MEMBERS,  WIRE_MEMBERS};
    lua_newtable(lua);
    for (size_t i = 0; i < COUNT_OF(LISTS); i++)
        for (const Member *member = LISTS[i]; member->name; member++)
            if (member->kinds & kind) {
                lua_pushlightuserdata(lua, (void *)member);
                lua_setfield(lua, -2, member->name);
            }
}

void members_open(lua_State *lua)
{
    luaL_newmetatable(lua, THING_TYPE);
    lua_newtable(lua);
    for (unsigned kind = 1; kind < THING_ANY; kind <<= 1) {
        push_members_of(lua, kind);
        lua_rawseti(lua, -2, kind);
    }
    luaL_setfuncs(lua, (const luaL_Reg[]){{"__index", get}, {"__newindex", set}, {0}}, 1);
    lua_pop(lua, 1);
    saved_open(lua);
}
