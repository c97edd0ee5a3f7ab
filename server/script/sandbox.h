/* sandbox.h: the part of Lua's own library that scripts have. It reaches nothing outside the world,
 * gives the same results on every run, and pays for its work. */
#pragma once

#include "script/state.h"

void sandbox_open(lua_State *lua);
/* New ones, which share no table with any other script's. */
void sandbox_push_globals(lua_State *lua);

/* As luaL_tolstring, but with no addresses. */
const char *sandbox_push_text(lua_State *lua, int index);
