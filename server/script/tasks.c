#include "script/tasks.h"

#include <string.h>

#include "game/recital.h"
#include "script/hooks.h"
#include "script/meter.h"
#include "script/programs.h"
#include "script/things.h"

enum { TASKS_MAX = 20000, SPARES_MAX = 2000 };

const char TOO_MANY_TASKS[] = "had over 20,000 tasks waiting";

static Task *new_task(lua_State *lua)
{
    lua_State *thread = lua_newthread(lua);
    int reference = luaL_ref(lua, LUA_REGISTRYINDEX);
    return mem_copy(&(Task){.thread = thread, .reference = reference}, sizeof(Task));
}

Task *tasks_add(lua_State *lua, Program *program, Thing *owner, int count)
{
    if (program->task_count == TASKS_MAX) {
        lua_pop(lua, count + 1);
        return NULL;
    }
    Task *task =
        program->spares.count ? program->spares.items[--program->spares.count] : new_task(lua);
    *task = (Task){
        .program = program, .owner = owner, .thread = task->thread, .reference = task->reference};
    lua_xmove(lua, task->thread, count + 1);
    program->task_count++;
    if (owner)
        owner->task_count++;
    array_push(&scripts_of(lua)->tasks, task);
    return task;
}

Task *tasks_check_waiting(lua_State *lua)
{
    if (!lua_isyieldable(lua))
        luaL_error(lua, "cannot wait here: only a hook can, or a function given to after()");
    return scripts_of(lua)->meter.running;
}

static bool has_answered(const Task *task)
{
    return task->awaited->answered_turn == task->turn;
}

static bool has_ended(const Task *task)
{
    if (task->is_over || task->program->is_stopped || (task->owner && thing_has_gone(task->owner)))
        return true;
    if (task->awaits != AWAITS_ANSWER)
        return false;
    const Player *player = as_player(thing_body(task->awaited));
    return !player || !(has_answered(task) || recital_is_open(player, task->turn));
}

static bool is_walking(const Task *task)
{
    const Npc *npc = as_npc(thing_body(task->awaited));
    return npc && npc->is_led && tile_equal(npc->goal, task->goal);
}

static bool is_ready(const Scripts *scripts, const Task *task)
{
    if (task->due_ms > scripts->clock_ms || has_ended(task))
        return false;
    if (task->awaits == AWAITS_ARRIVAL)
        return !is_walking(task);
    return task->awaits != AWAITS_ANSWER || has_answered(task);
}

/* Returns how many values it is to go on with. */
static int push_results(const Task *task)
{
    if (task->awaits == AWAITS_START)
        return lua_gettop(task->thread) - 1;
    if (task->awaits == AWAITS_ANSWER) {
        lua_pushinteger(task->thread, task->awaited->answer + 1);
    } else if (task->awaits == AWAITS_ARRIVAL) {
        const Entity *body = thing_body(task->awaited);
        lua_pushboolean(task->thread, body && tile_equal(body->tile, task->goal));
    }
    return task->awaits != AWAITS_TIME;
}

/* Lua's own messages start FILE:LINE:, which may be further up the stack than where it stands. */
static void report_error(Scripts *scripts, const Task *task)
{
    Meter *meter = &scripts->meter;
    const char *cause = meter->verdict;
    if (!cause && lua_type(task->thread, -1) == LUA_TSTRING)
        cause = lua_tostring(task->thread, -1);
    const char *mark = cause ? strstr(cause, ": ") : NULL;
    const char *extension = cause ? strcasestr(cause, ".lua:") : NULL;
    if (extension && mark > extension && (size_t)(mark - cause) < sizeof meter->place) {
        snprintf(meter->place, sizeof meter->place, "%.*s", (int)(mark - cause), cause);
        cause = mark + strlen(": ");
    }
    meter_note_place(meter, task->thread);
    programs_stop(scripts, task->program, meter->place,
                  cause ? cause : "raised an error that is not text");
}

static void resume(Scripts *scripts, Task *task)
{
    Meter *meter = &scripts->meter;
    int count = push_results(task), results = 0;
    undo_mark(&scripts->undo, scripts->world);
    meter_begin_call(meter, task);
    int status = lua_resume(task->thread, NULL, count, &results);
    meter_end_call(meter);
    task->is_over = status != LUA_YIELD;
    if (meter->verdict ? meter->verdict != METER_ENDED : status != LUA_OK && status != LUA_YIELD) {
        undo_revert(&scripts->undo);
        report_error(scripts, task);
    } else {
        undo_keep(&scripts->undo);
    }
}

void tasks_run(Scripts *scripts)
{
    Tasks *tasks = &scripts->tasks, *rested = &scripts->rested;
    size_t kept = 0;
    for (size_t i = 0; i < tasks->count; i++) { /* A task may add others. */
        Task *task = tasks->items[i];
        if (!is_ready(scripts, task) || !meter_has_room(&scripts->meter, task->program)) {
            tasks->items[kept++] = task;
            continue;
        }
        if (task->awaits == AWAITS_TIMER) {
            task->due_ms = scripts->clock_ms + task->period_ms;
            hooks_call_timer(scripts, task->owner);
        } else {
            resume(scripts, task);
        }
        array_push(rested, task);
    }
    for (size_t i = 0; i < rested->count; i++)
        tasks->items[kept++] = rested->items[i];
    rested->count = 0;
}

static void free_task(Scripts *scripts, Task *task)
{
    luaL_unref(scripts->lua, LUA_REGISTRYINDEX, task->reference);
    free(task);
}

void tasks_drop_spares(Scripts *scripts, Program *program)
{
    for (size_t i = 0; i < program->spares.count; i++)
        free_task(scripts, program->spares.items[i]);
    array_free(&program->spares);
}

static void retire(Scripts *scripts, Task *task)
{
    Program *program = task->program;
    program->task_count--;
    if (task->owner) {
        task->owner->task_count--;
        if (task->owner->timer == task)
            task->owner->timer = NULL;
        things_release(scripts, task->owner);
    }
    /* A new thread for every call would be most of the collector's work. */
    if (lua_status(task->thread) == LUA_OK && !program->is_stopped &&
        program->spares.count < SPARES_MAX) {
        lua_settop(task->thread, 0);
        array_push(&program->spares, task);
    } else {
        free_task(scripts, task);
    }
}

void tasks_sweep(Scripts *scripts)
{
    Tasks *tasks = &scripts->tasks;
    size_t kept = 0;
    for (size_t i = 0; i < tasks->count; i++) {
        if (has_ended(tasks->items[i]))
            retire(scripts, tasks->items[i]);
        else
            tasks->items[kept++] = tasks->items[i];
    }
    tasks->count = kept;
}

void tasks_free(Scripts *scripts)
{
    for (size_t i = 0; i < scripts->tasks.count; i++)
        free_task(scripts, scripts->tasks.items[i]);
    for (size_t i = 0; i < scripts->programs.count; i++)
        tasks_drop_spares(scripts, scripts->programs.items[i]);
    array_free(&scripts->tasks);
    array_free(&scripts->rested);
}
