/* Waits, timers, and other scripts. */
#include "content/bounds.h"
#include "content/files.h"
#include "script/calls/arguments.h"
#include "script/calls/calls.h"
#include "script/meter.h"
#include "script/programs.h"
#include "script/tasks.h"

enum { TASK_FUEL = 50 };

/* Never less than a tick. */
static int32_t argument_delay(lua_State *lua, int index)
{
    lua_Number delay_ms = luaL_checknumber(lua, index);
    luaL_argcheck(lua, delay_ms >= 0 && delay_ms <= DELAY_MAX_MS, index,
                  "milliseconds from 0 to a day expected");
    return max32((int32_t)delay_ms, TICK_MS);
}

static int wait_for(lua_State *lua)
{
    int32_t delay_ms = argument_delay(lua, 1);
    Task *task = tasks_check_waiting(lua);
    task->awaits = AWAITS_TIME;
    task->due_ms = scripts_of(lua)->clock_ms + delay_ms;
    return lua_yield(lua, 0);
}

/* For the function on top of the stack. */
static Task *add_task(lua_State *lua, Thing *owner, int32_t delay_ms)
{
    meter_charge(lua, TASK_FUEL);
    Task *task = tasks_add(lua, program_of(lua), owner, 0);
    if (task)
        task->due_ms = scripts_of(lua)->clock_ms + delay_ms;
    else
        meter_abort(lua, TOO_MANY_TASKS);
    return task;
}

static int after(lua_State *lua)
{
    int32_t delay_ms = argument_delay(lua, 1);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_settop(lua, 2);
    add_task(lua, NULL, delay_ms);
    return 0;
}

/* A timer is a task that is never resumed. */
static int set_timer(lua_State *lua)
{
    Thing *thing = things_check(lua, 1, THING_ANY & ~THING_PLAYER);
    int32_t period_ms = lua_isnoneornil(lua, 2) ? 0 : argument_delay(lua, 2);
    if (thing->timer)
        thing->timer->is_over = true;
    thing->timer = NULL;
    if (period_ms && !thing_has_gone(thing)) {
        lua_pushnil(lua);
        thing->timer = add_task(lua, thing, period_ms);
        thing->timer->awaits = AWAITS_TIMER;
        thing->timer->period_ms = period_ms;
    }
    return 0;
}

static void push_time(lua_State *lua, Thing *zone)
{
    (void)zone;
    lua_pushinteger(lua, scripts_of(lua)->clock_ms);
}

static int require_script(lua_State *lua)
{
    const char *path = luaL_checkstring(lua, 1), *pack = program_of(lua)->def->pack;
    meter_charge(lua, 50 + (double)lua_rawlen(lua, 1));
    char *stack_path = files_join(pack, path);
    const ScriptDef *def = content_script(world_of(lua)->content, stack_path);
    free(stack_path);
    if (!def || def->pack != pack)
        return luaL_error(lua, "\"%s\" was not loaded: write its whole path just after require",
                          path);
    Program *program = programs_get(scripts_of(lua), def);
    programs_load(lua, program);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, program->exports);
    return 1;
}

const Member TIME_MEMBERS[] = {
    {"timer", THING_ANY & ~THING_PLAYER, .method = set_timer},
    {"time", THING_ZONE, .push_property = push_time},
    {0},
};

const luaL_Reg TIME_FUNCTIONS[] = {
    {"wait", wait_for}, {"after", after}, {"require", require_script}, {0}};
