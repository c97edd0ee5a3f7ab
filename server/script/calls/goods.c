/* What scripts give and take. */
#include <string.h>

#include "game/transfer.h"
#include "script/calls/arguments.h"
#include "script/calls/calls.h"
#include "script/meter.h"
#include "script/order.h"

enum { KINDS_MAX = 16, MOVE_FUEL = 500 };

_Static_assert(2 * KINDS_MAX <= MOVES_MAX, "a transfer holds all that is taken and given");

static const ItemDef *argument_item(lua_State *lua, int index)
{
    if (strcmp(luaL_checkstring(lua, index), GOLD.key) == 0)
        return &GOLD;
    const ItemDef *item = content_item(world_of(lua)->content, argument_key(lua, index));
    if (!item)
        luaL_error(lua, "there is no item \"%s\"", lua_tostring(lua, index));
    return item;
}

/* From a table such as {gold = 5, bread = 2}. */
static void add_moves(lua_State *lua, int index, Transfer *transfer, Place from, Place to)
{
    luaL_checktype(lua, index, LUA_TTABLE);
    order_push_keys(lua, index, NULL);
    int keys = lua_gettop(lua);
    if (lua_rawlen(lua, keys) > KINDS_MAX)
        luaL_error(lua, "at most %d kinds of item can be moved at once", KINDS_MAX);
    for (lua_Integer i = 1; lua_rawgeti(lua, keys, i) != LUA_TNIL; i++) {
        if (lua_type(lua, -1) != LUA_TSTRING)
            luaL_error(lua, "expected names and counts, such as {gold = 5, bread = 2}");
        meter_charge(lua, MOVE_FUEL);
        lua_pushvalue(lua, -1);
        lua_rawget(lua, index);
        int32_t count = argument_number(lua, -1, 0, STACK_MAX);
        transfer_add(transfer, (Amount){argument_item(lua, -2), count}, from, to);
        lua_pop(lua, 2);
    }
    lua_settop(lua, keys - 1);
}

/* Each is the index of an argument, or 0. The player is told why, if it cannot be done. */
static int move_goods(lua_State *lua, int taken, int given)
{
    Player *player = argument_changed_player(lua, 1);
    Transfer transfer = {
        .actor = player, .cause = CAUSE(SCRIPT), .about = program_of(lua)->def->path};
    if (taken)
        add_moves(lua, taken, &transfer, bag_of(player), THE_WORLD);
    if (given)
        add_moves(lua, given, &transfer, THE_WORLD, bag_of(player));
    Result result = transfer_run(world_of(lua), &transfer);
    if (refused(result))
        world_report_refusal(world_of(lua), player, 0, result);
    lua_pushboolean(lua, !refused(result));
    return 1;
}

static int give(lua_State *lua)
{
    return move_goods(lua, 0, 2);
}

static int take(lua_State *lua)
{
    return move_goods(lua, 2, 0);
}

static int exchange(lua_State *lua)
{
    return move_goods(lua, 2, 3);
}

static int count(lua_State *lua)
{
    const Belongings *belongings = &argument_player(lua, 1)->belongings;
    const ItemDef *item = argument_item(lua, 2);
    lua_pushinteger(lua, item == &GOLD ? belongings->purse.count
                                       : belongings_count(belongings, POCKET_BAG, item));
    return 1;
}

const Member GOODS_MEMBERS[] = {
    {"give", THING_PLAYER, .method = give},
    {"take", THING_PLAYER, .method = take},
    {"exchange", THING_PLAYER, .method = exchange},
    {"count", THING_PLAYER, .method = count},
    {0},
};
