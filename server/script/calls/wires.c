/* Signals, to and from whatever the map has wired. */
#include "game/signals.h"
#include "script/calls/arguments.h"
#include "script/calls/calls.h"
#include "script/meter.h"

enum { WIRED = THING_PART | THING_AREA | THING_NPC | THING_STATION, SIGNAL_FUEL = 50 };

static TerminalId argument_terminal(lua_State *lua)
{
    const Thing *thing = things_check(lua, 1, WIRED);
    if (!thing->terminal)
        luaL_error(lua, "it takes no part in signals: give it an alias or links in the map");
    luaL_checktype(lua, 2, LUA_TBOOLEAN);
    return terminal_id(world_of(lua), thing->terminal);
}

/* One who has gone is no cause. */
static const Player *argument_cause(lua_State *lua)
{
    return lua_isnoneornil(lua, 3) ? NULL
                                   : as_player(thing_body(things_check(lua, 3, THING_PLAYER)));
}

static int signal_it(lua_State *lua)
{
    TerminalId id = argument_terminal(lua);
    meter_charge(lua, SIGNAL_FUEL);
    signals_send(world_of(lua), NO_TERMINAL, id, lua_toboolean(lua, 2), argument_cause(lua));
    return 0;
}

static int signal_its_links(lua_State *lua)
{
    TerminalId id = argument_terminal(lua);
    const TerminalDef *sender = &world_of(lua)->zone->wiring.terminals[id];
    const Player *cause = argument_cause(lua);
    meter_charge(lua, SIGNAL_FUEL * (double)sender->target_count);
    for (uint32_t i = 0; i < sender->target_count; i++)
        signals_send(world_of(lua), id, sender->targets[i], lua_toboolean(lua, 2), cause);
    return 0;
}

static void push_state(lua_State *lua, Thing *thing)
{
    const World *world = world_of(lua);
    lua_pushboolean(lua,
                    thing->terminal && signals_is_on(world, terminal_id(world, thing->terminal)));
}

static void push_alias(lua_State *lua, Thing *thing)
{
    lua_pushstring(lua, thing->terminal ? thing->terminal->alias : NULL);
}

const Member WIRE_MEMBERS[] = {
    {"signal", WIRED, .method = signal_it},
    {"send", WIRED, .method = signal_its_links},
    {"is_on", WIRED, .push_property = push_state},
    {"alias", WIRED, .push_property = push_alias},
    {0},
};
