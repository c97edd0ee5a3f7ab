/* calls.h: all that scripts can ask of the world. docs/scripts.md describes each. */
#pragma once

#include "script/members.h"

extern const Member CAST_MEMBERS[], GOODS_MEMBERS[], PLACE_MEMBERS[], SAVED_MEMBERS[],
    SPEECH_MEMBERS[], STORY_MEMBERS[], TIME_MEMBERS[], WIRE_MEMBERS[];
extern const luaL_Reg CAST_FUNCTIONS[], SPEECH_FUNCTIONS[], TIME_FUNCTIONS[];

void saved_open(lua_State *lua);
/* If the value at that index is some thing's `saved`, puts a plain table of it in its place. */
void saved_replace_with_copy(lua_State *lua, int index);
