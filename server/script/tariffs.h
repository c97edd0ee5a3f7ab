/* tariffs.h: the functions of Lua's library that scripts have as they are, and the fuel that each
 * call costs. Lua cannot interrupt one, so it pays beforehand for the most that it could do. */
#pragma once

#include "script/state.h"

/* A list of them ends with a zeroed one. */
typedef struct {
    const char *name;
    double (*cost)(lua_State *lua); /* from the arguments; NULL if it is slight */
} Tariff;

extern const Tariff BASE_TARIFFS[], STRING_TARIFFS[], MATH_TARIFFS[], TABLE_TARIFFS[],
    UTF8_TARIFFS[];

/* Replaces the library on top of the stack with a table of just those. */
void tariffs_apply(lua_State *lua, const Tariff *tariffs);
