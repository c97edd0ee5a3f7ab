#include "script/calls/arguments.h"

#include <string.h>

#include "base/line.h"
#include "script/meter.h"

enum { TEXT_BYTES_MAX = 2000 };

int32_t argument_number(lua_State *lua, int index, int32_t least, int32_t most)
{
    int is_whole = false;
    lua_Integer number = lua_tointegerx(lua, index, &is_whole);
    if (!is_whole || number < least || number > most)
        luaL_error(lua, "expected a whole number from %d to %d, got %s", least, most,
                   lua_isnumber(lua, index) ? lua_tostring(lua, index) : luaL_typename(lua, index));
    return (int32_t)number;
}

Tile argument_place(lua_State *lua, int index)
{
    const Thing *thing = things_test(lua, index);
    if (thing)
        return thing_tile(thing);
    luaL_argexpected(lua, lua_istable(lua, index), index, "thing or {x = ..., y = ...}");
    lua_getfield(lua, index, "x");
    lua_getfield(lua, index, "y");
    Tile tile = {.x = argument_number(lua, -2, -GRID_SIDE_MAX, GRID_SIDE_MAX)};
    tile.y = argument_number(lua, -1, -GRID_SIDE_MAX, GRID_SIDE_MAX);
    lua_pop(lua, 2);
    return tile;
}

const char *argument_text(lua_State *lua, int index)
{
    size_t size = 0;
    const char *text = lua_tolstring(lua, index, &size);
    if (!text)
        luaL_error(lua, "expected text, got %s", luaL_typename(lua, index));
    if (size > TEXT_BYTES_MAX)
        luaL_error(lua, "the text has over %d bytes with its values", TEXT_BYTES_MAX);
    meter_charge(lua, (double)size);
    /* The words, and then each value. */
    for (size_t at = 0, length = 0; text && at <= size; at += length + 1) {
        char part[TEXT_BYTES_MAX + 1];
        length = strcspn(text + at, "\x1e\x1f");
        snprintf(part, sizeof part, "%.*s", (int)length, text + at);
        Line line;
        if (line_tidy(part, LINE_CHARACTERS_MAX, &line) != LINE_OK || strlen(text) != size)
            luaL_error(lua, "text must be one line of UTF-8, with 1 to %d characters",
                       LINE_CHARACTERS_MAX);
    }
    return text;
}

const char *argument_key(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    const char *name = luaL_checkstring(lua, index);
    meter_charge(lua, 20 + (double)strlen(name) / 8);
    if (strchr(name, ':'))
        return name;
    name = lua_pushfstring(lua, "%s:%s", program_of(lua)->def->pack, name);
    lua_replace(lua, index);
    return name;
}

Player *argument_player(lua_State *lua, int index)
{
    Player *player = as_player(thing_body(things_check(lua, index, THING_PLAYER)));
    if (!player)
        meter_abort(lua, METER_ENDED);
    return player;
}

Player *argument_changed_player(lua_State *lua, int index)
{
    Player *player = argument_player(lua, index);
    undo_note_player(&scripts_of(lua)->undo, player);
    return player;
}
