/* members.h: what `thing.name` means: a method, a property, a hook or a script's own field. */
#pragma once

#include "script/things.h"

/* It has one of the two functions. A list of them ends with a zeroed one. */
typedef struct {
    const char *name;
    unsigned kinds; /* that have it */
    lua_CFunction method;
    void (*push_property)(lua_State *lua, Thing *thing); /* The thing is at index 1. */
} Member;

void members_open(lua_State *lua);
