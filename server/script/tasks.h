/* tasks.h: the coroutines in which scripts run. They take turns in a queue, so what a tick has no
 * room for comes first in the next. */
#pragma once

#include "script/state.h"

/* Queues a call of the function on the stack with the `count` values above it, and pops them all.
 * `owner` has not gone, and may be NULL. Returns NULL if the program has too many. */
Task *tasks_add(lua_State *lua, Program *program, Thing *owner, int count);
extern const char TOO_MANY_TASKS[];

/* Runs those that are ready. */
void tasks_run(Scripts *scripts);
/* Frees those that have ended. */
void tasks_sweep(Scripts *scripts);
void tasks_drop_spares(Scripts *scripts, Program *program);
void tasks_free(Scripts *scripts);

/* The running task, for the caller to say what it awaits and then yield. Raises an error if it
 * cannot wait. */
Task *tasks_check_waiting(lua_State *lua);
