#include "script/tariffs.h"

#include <ctype.h>
#include <string.h>

#include "script/meter.h"
#include "script/sandbox.h"

enum { BYTES_A_FUEL = 8, MATCHING_STEPS_A_FUEL = 8, CALL_FUEL = 5 };

static double length_of(lua_State *lua, int index)
{
    size_t size = 0;
    if (lua_isstring(lua, index))
        lua_tolstring(lua, index, &size);
    return (double)size;
}

/* For work that grows with the arguments, and no faster. */
static double cost_of_reading(lua_State *lua)
{
    double fuel = lua_gettop(lua);
    for (int i = 1; i <= lua_gettop(lua); i++)
        if (lua_type(lua, i) == LUA_TSTRING)
            fuel += (double)lua_rawlen(lua, i) / BYTES_A_FUEL;
    return fuel;
}

/* With no last position, it reads just one letter. */
static double cost_of_slicing(lua_State *lua)
{
    return lua_gettop(lua) > 2 ? cost_of_reading(lua) : 0;
}

static double cost_of_repeating(lua_State *lua)
{
    return lua_tonumber(lua, 2) * (1 + (length_of(lua, 1) + length_of(lua, 3)) / BYTES_A_FUEL);
}

/* It also keeps addresses out. */
static double cost_of_formatting(lua_State *lua)
{
    size_t size = 0;
    const char *format = luaL_checklstring(lua, 1, &size), *end = format + size;
    for (const char *at = format; (at = memchr(at, '%', (size_t)(end - at))) && at + 1 < end;
         at++) {
        at += 1 + strspn(at + 1, "-+ #0123456789.");
        luaL_argcheck(lua, *at != 'p', 1, "scripts cannot use %p");
        if (at == end)
            break;
    }
    for (int i = 2; i <= lua_gettop(lua); i++)
        if (lua_type(lua, i) >= LUA_TTABLE) {
            sandbox_push_text(lua, i);
            lua_replace(lua, i);
        }
    return cost_of_reading(lua) + 20 * lua_gettop(lua);
}

/* Past a pattern's set, class or letter. */
static const char *past_item(const char *at, const char *end)
{
    if (*at != '[')
        return at + 1 + (*at == '%' && at + 1 < end);
    at += 1 + (at[1] == '^');
    do
        at += 1 + (*at == '%');
    while (at < end && *at != ']');
    return at < end ? at + 1 : end;
}

static double longest_space(lua_State *lua)
{
    size_t size = 0, run = 0, longest = 0;
    const char *subject = luaL_checklstring(lua, 1, &size);
    for (size_t i = 0; i < size; i++) {
        run = isspace((unsigned char)subject[i]) ? run + 1 : 0;
        longest = run > longest ? run : longest;
    }
    return (double)longest;
}

/* Matching backtracks. At worst it tries every way to share the subject among the repetitions, from
 * every start. A last * or + cannot fail once it has begun, so it is never tried again. A
 * repetition of %s has no more ways than the longest space allows, which keeps trimming cheap. */
static double cost_of_pattern(lua_State *lua, bool may_anchor)
{
    double length = length_of(lua, 1), ways = 1, space_ways = longest_space(lua) + 1;
    size_t size = 0;
    const char *at = luaL_checklstring(lua, 2, &size), *end = at + size;
    int repetitions = 0;
    if (may_anchor && *at == '^')
        at++;
    else
        ways *= length + ++repetitions;
    /* Items must end just where Lua's do, or a letter is taken for a sign and a sign for a letter.
     */
    while (at < end) {
        bool is_frontier = *at == '%' && at[1] == 'f' && at[2] == '[';
        bool is_space = *at == '%' && at[1] == 's';
        bool is_mark = is_frontier || *at == '(' || *at == ')';
        bool scans = *at == '%' && (at[1] == 'b' || (at[1] >= '0' && at[1] <= '9'));
        at = past_item(is_frontier ? at + 2 : at, end);
        if (scans && at[-1] == 'b')
            at = end - at > 2 ? at + 2 : end;
        int sign = is_mark || scans || at == end ? ' ' : (unsigned char)*at;
        at += sign && strchr("*+-?", sign);
        bool is_last = at + strspn(at, ")") == end;
        if (sign == '?') {
            ways *= 2;
        } else if (scans || sign == '-' || ((sign == '*' || sign == '+') && !is_last)) {
            double shares = (length + repetitions + 1) / (repetitions + 1);
            bool is_bounded = is_space && space_ways < shares;
            ways *= is_bounded ? space_ways : shares;
            repetitions += !is_bounded;
        }
    }
    return (ways + length) * (double)(size + 1) / MATCHING_STEPS_A_FUEL;
}

static double cost_of_matching(lua_State *lua)
{
    return cost_of_pattern(lua, true);
}

static double cost_of_finding(lua_State *lua)
{
    if (lua_toboolean(lua, 4))
        return (length_of(lua, 1) + 1) * (1 + length_of(lua, 2) / 64) / BYTES_A_FUEL;
    return cost_of_pattern(lua, true);
}

/* For all of its matches, each of which is an instruction besides, and for one failure. */
static double cost_of_iterating(lua_State *lua)
{
    return cost_of_pattern(lua, false);
}

static double cost_of_replacing(lua_State *lua)
{
    return cost_of_pattern(lua, true) +
           (length_of(lua, 1) + 1) * (1 + length_of(lua, 3) / BYTES_A_FUEL);
}

/* No script can set __len, so the library will find the same length. */
static double size_of_list(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    return (double)lua_rawlen(lua, 1);
}

/* Of the range from the argument at `first` to the next. */
static double size_of_range(lua_State *lua, int first)
{
    double last =
        lua_isnoneornil(lua, first + 1) ? size_of_list(lua) : lua_tonumber(lua, first + 1);
    double start = lua_isnoneornil(lua, first) ? 1 : lua_tonumber(lua, first);
    return last - start + 1;
}

static double cost_of_joining(lua_State *lua)
{
    return 2 * size_of_range(lua, 3);
}

/* For table.move and table.unpack. */
static double cost_of_copying(lua_State *lua)
{
    return size_of_range(lua, 2);
}

static double cost_of_inserting(lua_State *lua)
{
    return lua_gettop(lua) > 2 ? size_of_list(lua) - lua_tonumber(lua, 2) : 0;
}

static double cost_of_removing(lua_State *lua)
{
    return lua_isnoneornil(lua, 2) ? 0 : size_of_list(lua) - lua_tonumber(lua, 2);
}

// clang-format off
const Tariff BASE_TARIFFS[] = {
    {"assert", NULL}, {"error", cost_of_reading}, {"ipairs", NULL}, {"rawequal", NULL},
    {"rawget", NULL}, {"rawlen", NULL}, {"rawset", NULL}, {"select", cost_of_reading},
    {"tonumber", cost_of_reading}, {"type", NULL}, {"_VERSION", NULL}, {0}};
const Tariff STRING_TARIFFS[] = {
    {"byte", cost_of_slicing}, {"char", cost_of_reading}, {"find", cost_of_finding},
    {"format", cost_of_formatting}, {"gmatch", cost_of_iterating}, {"gsub", cost_of_replacing},
    {"len", NULL}, {"lower", cost_of_reading}, {"match", cost_of_matching},
    {"rep", cost_of_repeating}, {"reverse", cost_of_reading}, {"sub", NULL},
    {"upper", cost_of_reading}, {0}};
const Tariff MATH_TARIFFS[] = {
    {"abs", NULL}, {"acos", NULL}, {"asin", NULL}, {"atan", NULL}, {"ceil", NULL}, {"cos", NULL},
    {"deg", NULL}, {"exp", NULL}, {"floor", NULL}, {"fmod", NULL}, {"huge", NULL}, {"log", NULL},
    {"max", cost_of_reading}, {"maxinteger", NULL}, {"min", cost_of_reading}, {"mininteger", NULL},
    {"modf", NULL}, {"pi", NULL}, {"rad", NULL}, {"sin", NULL}, {"sqrt", NULL}, {"tan", NULL},
    {"tointeger", NULL}, {"type", NULL}, {"ult", NULL}, {0}};
const Tariff TABLE_TARIFFS[] = {
    {"concat", cost_of_joining}, {"insert", cost_of_inserting}, {"move", cost_of_copying},
    {"pack", cost_of_reading}, {"remove", cost_of_removing}, {"unpack", cost_of_copying}, {0}};
const Tariff UTF8_TARIFFS[] = {
    {"char", cost_of_reading}, {"charpattern", NULL}, {"codepoint", cost_of_slicing},
    {"codes", NULL}, {"len", cost_of_reading}, {"offset", cost_of_reading}, {0}};
// clang-format on

/* Lua's iterator, the upvalue, would search afresh at every call after its last match. */
static int next_match(lua_State *lua)
{
    if (lua_isnil(lua, lua_upvalueindex(1)))
        return 0;
    lua_settop(lua, 0);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushnil(lua);
    lua_replace(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, 1);
    lua_call(lua, 0, LUA_MULTRET);
    int count = lua_gettop(lua) - 1;
    if (count)
        lua_copy(lua, 1, lua_upvalueindex(1));
    return count;
}

/* The library's function runs in this same frame, so its errors name the script's line. */
static int pay_and_call(lua_State *lua)
{
    const Tariff *tariff = lua_touserdata(lua, lua_upvalueindex(2));
    meter_charge(lua, CALL_FUEL + tariff->cost(lua));
    int count = lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    if (tariff->cost == cost_of_iterating)
        lua_pushcclosure(lua, next_match, 1);
    return count;
}

void tariffs_apply(lua_State *lua, const Tariff *tariffs)
{
    lua_newtable(lua);
    for (const Tariff *tariff = tariffs; tariff->name; tariff++) {
        lua_getfield(lua, -2, tariff->name);
        if (tariff->cost) {
            lua_pushlightuserdata(lua, (void *)tariff);
            lua_pushcclosure(lua, pay_and_call, 2);
        }
        lua_setfield(lua, -2, tariff->name);
    }
    lua_remove(lua, -2);
}
