/* meter.h: what scripts may spend. Fuel is counted in instructions, and a library call pays for its
 * work before it does it. */
#pragma once

#include "script/state.h"

/* A verdict that is no fault. */
extern const char METER_ENDED[];

/* A state whose instructions and memory are counted. */
lua_State *meter_open(Scripts *scripts);

void meter_begin_tick(Meter *meter);
/* Whether the tick, and the program's share of it, have room for another call. */
bool meter_has_room(const Meter *meter, Program *program);
void meter_begin_call(Meter *meter, Task *task);
void meter_end_call(Meter *meter);

/* These are for a running task, and raise an error that no pcall can catch. */
void meter_charge(lua_State *lua, double fuel);
int meter_abort(lua_State *lua, const char *verdict);
/* Work that depends on the crowd, and not on the script, only makes later calls wait. */
void meter_charge_tick(lua_State *lua, int64_t fuel);

/* Notes the file and line that the thread is at, unless a verdict already has. */
void meter_note_place(Meter *meter, lua_State *thread);
