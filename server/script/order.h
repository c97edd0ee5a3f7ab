/* order.h: pairs, next and table.sort, whose order in Lua itself differs from run to run.
 * Keys come as booleans, numbers, strings and then things, each from the least. */
#pragma once

#include "script/state.h"

/* Pushes a list of the table's keys, in order. Unless `prefix` is NULL, only of the strings that
 * start so. The index is from the bottom of the stack. */
void order_push_keys(lua_State *lua, int table, const char *prefix);

int order_pairs(lua_State *lua);
int order_next(lua_State *lua);
/* It is stable. */
int order_sort(lua_State *lua);
