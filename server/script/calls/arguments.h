/* arguments.h: reads what scripts pass. Each raises an error if that will not do. */
#pragma once

#include "script/things.h"

/* A whole number in that range. */
int32_t argument_number(lua_State *lua, int index, int32_t least, int32_t most);
/* A thing, or a table with x and y. */
Tile argument_place(lua_State *lua, int index);
/* A line for players, which may carry values. It lasts while it is on the stack. */
const char *argument_text(lua_State *lua, int index);
/* Replaces a bare name with its full key, in the running script's pack. */
const char *argument_key(lua_State *lua, int index);
/* If the player has gone, the task ends here. */
Player *argument_player(lua_State *lua, int index);
/* Likewise, for a call that changes what is of value, which a fault then takes back. */
Player *argument_changed_player(lua_State *lua, int index);
