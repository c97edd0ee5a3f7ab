#include "script/sandbox.h"

#include <lualib.h>
#include <string.h>

#include "script/calls/calls.h"
#include "script/meter.h"
#include "script/order.h"
#include "script/tariffs.h"
#include "script/things.h"

/* A verdict passes through each one, and each time Lua walks the whole stack. Its own limit on
 * nesting starts afresh at every wait or error. */
enum { PCALL_DEPTH_MAX = 50 };

const char *sandbox_push_text(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    if (things_test(lua, index)) {
        things_push_name(lua, index);
    } else if (lua_type(lua, index) < LUA_TTABLE) {
        luaL_tolstring(lua, index, NULL);
    } else if (!luaL_callmeta(lua, index, "__tostring")) {
        lua_pushstring(lua, luaL_typename(lua, index));
    } else if (!lua_isstring(lua, -1)) {
        luaL_error(lua, "'__tostring' must return a string");
    }
    return lua_tostring(lua, -1);
}

static int to_string(lua_State *lua)
{
    luaL_checkany(lua, 1);
    meter_charge(lua, 10);
    sandbox_push_text(lua, 1);
    return 1;
}

static int finish_pcall(lua_State *lua, int status, lua_KContext depth)
{
    scripts_of(lua)->meter.running->pcall_depth = (int32_t)depth;
    meter_charge(lua, 10); /* which raises any verdict again */
    luaL_checkstack(lua, 1, NULL);
    lua_pushboolean(lua, status == LUA_OK || status == LUA_YIELD);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

static int protected_call(lua_State *lua)
{
    luaL_checkany(lua, 1);
    Task *task = scripts_of(lua)->meter.running;
    if (task->pcall_depth == PCALL_DEPTH_MAX)
        return luaL_error(lua, "pcall is nested over %d deep", PCALL_DEPTH_MAX);
    lua_KContext depth = task->pcall_depth++;
    int status = lua_pcallk(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0, depth, finish_pcall);
    return finish_pcall(lua, status, depth);
}

/* Lua follows a chain of these tables within one instruction, so each link is made a call. */
static int index_upvalue(lua_State *lua)
{
    meter_charge(lua, 5);
    lua_gettable(lua, lua_upvalueindex(1));
    return 1;
}

static int assign_upvalue(lua_State *lua)
{
    meter_charge(lua, 5);
    lua_settable(lua, lua_upvalueindex(1));
    return 0;
}

/* Its value is on top of the stack, and may be replaced. */
static void check_metamethod(lua_State *lua, const char *name)
{
    static const char *const BARRED[] = {"__gc",    "__mode", "__close",    "__len",
                                         "__pairs", "__name", "__metatable"};
    for (size_t i = 0; i < COUNT_OF(BARRED); i++)
        if (strcmp(name, BARRED[i]) == 0)
            luaL_error(lua, "scripts cannot use %s", name);
    if (lua_isfunction(lua, -1))
        return;
    if (strcmp(name, "__index") == 0)
        lua_pushcclosure(lua, index_upvalue, 1);
    else if (strcmp(name, "__newindex") == 0)
        lua_pushcclosure(lua, assign_upvalue, 1);
    else
        luaL_error(lua, "%s must be a function", name);
}

/* The real metatable is a copy, so that nothing barred can be added to it later. */
static int set_metatable(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    if (!lua_isnil(lua, 2)) {
        luaL_checktype(lua, 2, LUA_TTABLE);
        lua_newtable(lua);
        lua_pushvalue(lua, 2);
        lua_setfield(lua, 3, "__metatable");
        order_push_keys(lua, 2, "__");
        for (lua_Integer i = 1; lua_rawgeti(lua, 4, i) != LUA_TNIL; i++) {
            lua_pushvalue(lua, 5);
            lua_rawget(lua, 2);
            check_metamethod(lua, lua_tostring(lua, 5));
            lua_rawset(lua, 3);
        }
        lua_settop(lua, 3);
    }
    lua_setmetatable(lua, 1);
    lua_settop(lua, 1);
    return 1;
}

/* Those of strings and things are shared by all scripts. */
static int get_metatable(lua_State *lua)
{
    luaL_checkany(lua, 1);
    if (!lua_istable(lua, 1) || luaL_getmetafield(lua, 1, "__metatable") == LUA_TNIL)
        lua_pushnil(lua);
    return 1;
}

static int draw_random(lua_State *lua)
{
    uint64_t bits = rng_next(&scripts_of(lua)->rng);
    if (!lua_gettop(lua)) {
        lua_pushnumber(lua, (lua_Number)(bits >> 11) * 0x1p-53);
        return 1;
    }
    int last = lua_gettop(lua) > 1 ? 2 : 1;
    lua_Integer least = last == 2 ? luaL_checkinteger(lua, 1) : 1;
    lua_Integer most = luaL_checkinteger(lua, last);
    luaL_argcheck(lua, least <= most, last, "interval is empty");
    uint64_t span = (uint64_t)most - (uint64_t)least + 1;
    uint64_t drawn = (uint64_t)least + (span ? bits % span : bits);
    lua_pushinteger(lua, (lua_Integer)drawn);
    return 1;
}

/* Leaves on the stack a table of those functions of the library, each with its tariff. */
static void push_library(lua_State *lua, lua_CFunction open, const Tariff *tariffs)
{
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    tariffs_apply(lua, tariffs);
}

static void set_function(lua_State *lua, const char *name, lua_CFunction function)
{
    lua_pushcfunction(lua, function);
    lua_setfield(lua, -2, name);
}

static void add_libraries(lua_State *lua)
{
    push_library(lua, luaopen_string, STRING_TARIFFS);
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
    lua_setfield(lua, -2, "string");

    push_library(lua, luaopen_table, TABLE_TARIFFS);
    set_function(lua, "sort", order_sort);
    lua_setfield(lua, -2, "table");

    push_library(lua, luaopen_utf8, UTF8_TARIFFS);
    lua_setfield(lua, -2, "utf8");

    push_library(lua, luaopen_math, MATH_TARIFFS);
    set_function(lua, "random", draw_random);
    lua_setfield(lua, -2, "math");
}

/* The state's own globals are only the model for each script's. */
void sandbox_open(lua_State *lua)
{
    static const luaL_Reg REPLACED[] = {{"getmetatable", get_metatable},
                                        {"next", order_next},
                                        {"pairs", order_pairs},
                                        {"pcall", protected_call},
                                        {"setmetatable", set_metatable},
                                        {"tostring", to_string},
                                        {0}};
    push_library(lua, luaopen_base, BASE_TARIFFS);
    luaL_setfuncs(lua, REPLACED, 0);
    luaL_setfuncs(lua, CAST_FUNCTIONS, 0);
    luaL_setfuncs(lua, SPEECH_FUNCTIONS, 0);
    luaL_setfuncs(lua, TIME_FUNCTIONS, 0);
    add_libraries(lua);
    things_push_zone(lua);
    lua_setfield(lua, -2, "zone");
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
}

/* Replaces the table on top of the stack. */
static void copy_table(lua_State *lua) // NOLINT(misc-no-recursion): the model is two deep
{
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, -3);) {
        if (lua_istable(lua, -1))
            copy_table(lua);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
    lua_remove(lua, -2);
}

void sandbox_push_globals(lua_State *lua)
{
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    meter_charge(lua, 1000);
    lua_pushglobaltable(lua);
    copy_table(lua);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -2, "_G");
}
