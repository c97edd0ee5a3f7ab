/* programs.h: starts and stops scripts. Each has globals of its own. */
#pragma once

#include "script/state.h"

/* Makes the Lua state too, if there is none yet. */
Program *programs_get(Scripts *scripts, const ScriptDef *def);
/* For a running task: runs the script's top level, unless that has been done. */
void programs_load(lua_State *lua, Program *program);

/* For good. Its tasks end, and what it added to the world goes. `place` may be empty. */
void programs_stop(Scripts *scripts, Program *program, const char *place, const char *cause);
/* Likewise, at the line where its latest task waits, if any does. */
void programs_stop_between_calls(Scripts *scripts, Program *program, const char *cause);
/* Between ticks: stops those that keep falling behind, or that hold too much memory. */
void programs_review(Scripts *scripts);

void lines_add(ScriptLines *lines, const char *place, const char *text);
void lines_clear(ScriptLines *lines);
