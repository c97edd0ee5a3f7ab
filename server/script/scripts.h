/* scripts.h: runs one world's Lua. It hears the world's cues, and calls its rules.
 * Contract: the same world and cues give the same calls. A script that errs or overspends is
 * stopped, and nothing else is. No Lua state is made until some script has to run.
 * Threads: the world's own. */
#pragma once

#include "game/world.h"

typedef struct Scripts Scripts;

/* A line for builders. Both parts are printable. */
typedef struct {
    char *place; /* such as core/scripts/guard.lua:12 */
    char *text;
} ScriptLine;

typedef ARRAY(ScriptLine) ScriptLines;

/* The world has just settled, and must outlive it. */
Scripts *scripts_create(World *world);
void scripts_destroy(Scripts *scripts);

/* Call it after every game_tick, before the events are read. While the world is paused or has no
 * players, no script runs, and no time passes for them. */
void scripts_tick(Scripts *scripts);

/* Why each script that has been stopped was, oldest first. */
const ScriptLines *scripts_faults(const Scripts *scripts);
/* What they printed in the last tick. */
const ScriptLines *scripts_prints(const Scripts *scripts);
/* What Lua holds, garbage included; 0 if there is no state. */
size_t scripts_bytes(const Scripts *scripts);
