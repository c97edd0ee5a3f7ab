#include "script/order.h"

#include <math.h>
#include <string.h>

#include "script/calls/calls.h"
#include "script/meter.h"
#include "script/things.h"

/* Even with no keys, a table may have many empty slots to look through. */
enum { TRAVERSAL_FUEL = 5 };

typedef struct {
    int type;
    lua_Number number;
    lua_Integer whole; /* which tells apart those that are too large for that */
    const char *text;  /* which its table keeps */
    size_t size;
    lua_Integer place;
} Key;

static Key key_at(lua_State *lua, int index)
{
    Key key = {.type = lua_type(lua, index), .text = ""};
    const Thing *thing = key.type == LUA_TUSERDATA ? things_test(lua, index) : NULL;
    if (key.type == LUA_TSTRING)
        key.text = lua_tolstring(lua, index, &key.size);
    else if (lua_isinteger(lua, index))
        key.number = (lua_Number)(key.whole = lua_tointeger(lua, index));
    else if (key.type == LUA_TNUMBER)
        key.number = lua_tonumber(lua, index);
    else if (key.type == LUA_TBOOLEAN)
        key.number = lua_toboolean(lua, index);
    else if (thing)
        key.whole = (lua_Integer)thing->serial;
    else
        luaL_error(lua, "keys that are tables or functions have no order: keep them in a list");
    return key;
}

static int compare_keys(const Key *a, const Key *b)
{
    if (a->type != b->type)
        return a->type - b->type;
    if (a->type != LUA_TSTRING)
        return a->number != b->number ? (a->number > b->number) - (a->number < b->number)
                                      : (a->whole > b->whole) - (a->whole < b->whole);
    int order = memcmp(a->text, b->text, a->size < b->size ? a->size : b->size);
    return order ? order : (a->size > b->size) - (a->size < b->size);
}

static int compare_for_qsort(const void *a, const void *b)
{
    return compare_keys(a, b);
}

static double cost_of_sorting(double count)
{
    return count * (2 + log2(count + 1));
}

static bool is_wanted(lua_State *lua, const char *prefix)
{
    return !prefix || (lua_type(lua, -1) == LUA_TSTRING &&
                       strncmp(lua_tostring(lua, -1), prefix, strlen(prefix)) == 0);
}

void order_push_keys(lua_State *lua, int table, const char *prefix)
{
    lua_newtable(lua);
    int found = lua_gettop(lua), count = 0;
    for (lua_pushnil(lua); lua_next(lua, table);) {
        lua_pop(lua, 1);
        meter_charge(lua, 1);
        if (is_wanted(lua, prefix)) {
            lua_pushvalue(lua, -1);
            lua_rawseti(lua, found, ++count);
        }
    }
    meter_charge(lua, TRAVERSAL_FUEL + cost_of_sorting(count));
    Key *keys = lua_newuserdatauv(lua, (size_t)count * sizeof *keys, 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, found, i + 1);
        keys[i] = key_at(lua, -1);
        keys[i].place = i + 1;
        lua_pop(lua, 1);
    }
    qsort(keys, (size_t)count, sizeof *keys, compare_for_qsort);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, found, keys[i].place);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_replace(lua, found);
    lua_settop(lua, found);
}

/* Its upvalues are the table, its keys, and how many of those it has given. */
static int next_pair(lua_State *lua)
{
    lua_Integer place = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++place) != LUA_TNIL) {
        lua_pushinteger(lua, place);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL)
            return 2;
        lua_pop(lua, 2);
    }
    return 1;
}

int order_pairs(lua_State *lua)
{
    saved_replace_with_copy(lua, 1);
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    order_push_keys(lua, 1, NULL);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, 3);
    return 1;
}

int order_next(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    meter_charge(lua, TRAVERSAL_FUEL);
    Key last = lua_isnil(lua, 2) ? (Key){.type = LUA_TNIL} : key_at(lua, 2), best = {0};
    lua_pushnil(lua); /* the best */
    for (lua_pushnil(lua); lua_next(lua, 1);) {
        lua_pop(lua, 1);
        meter_charge(lua, 2);
        Key key = key_at(lua, 4);
        if (compare_keys(&key, &last) > 0 && (!best.type || compare_keys(&key, &best) < 0)) {
            best = key;
            lua_copy(lua, 4, 3);
        }
    }
    if (!best.type)
        return 1;
    lua_pushvalue(lua, 3);
    lua_rawget(lua, 1);
    return 2;
}

enum { LIST = 1, COMPARISON, FROM, TO }; /* on the stack, while sorting */

static bool comes_before(lua_State *lua, lua_Integer a, lua_Integer b)
{
    bool is_given = !lua_isnil(lua, COMPARISON);
    lua_pushvalue(lua, COMPARISON);
    lua_rawgeti(lua, FROM, a);
    lua_rawgeti(lua, FROM, b);
    if (is_given)
        lua_call(lua, 2, 1);
    bool is_before = is_given ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT);
    lua_settop(lua, TO);
    meter_charge(lua, 1);
    return is_before;
}

static void merge(lua_State *lua, lua_Integer first, lua_Integer middle, lua_Integer end)
{
    for (lua_Integer left = first, right = middle, place = first; place < end; place++) {
        bool takes_right = left == middle || (right < end && comes_before(lua, right, left));
        lua_rawgeti(lua, FROM, takes_right ? right++ : left++);
        lua_rawseti(lua, TO, place);
    }
}

static void copy_list(lua_State *lua, int from, int to, lua_Integer count)
{
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, from, i);
        lua_rawseti(lua, to, i);
    }
}

int order_sort(lua_State *lua)
{
    luaL_checktype(lua, LIST, LUA_TTABLE);
    lua_settop(lua, COMPARISON);
    if (!lua_isnil(lua, COMPARISON))
        luaL_checktype(lua, COMPARISON, LUA_TFUNCTION);
    lua_Integer count = (lua_Integer)lua_rawlen(lua, LIST);
    meter_charge(lua, cost_of_sorting((double)count));
    lua_createtable(lua, (int)count, 0);
    lua_createtable(lua, (int)count, 0);
    copy_list(lua, LIST, FROM, count);
    for (lua_Integer width = 1; width < count; width *= 2) {
        for (lua_Integer first = 1; first <= count; first += 2 * width)
            merge(lua, first, min64(first + width, count + 1), min64(first + 2 * width, count + 1));
        lua_insert(lua, FROM);
    }
    copy_list(lua, FROM, LIST, count);
    return 0;
}
