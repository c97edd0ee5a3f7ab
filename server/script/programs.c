#include "script/programs.h"

#include "base/unicode.h"
#include "script/members.h"
#include "script/meter.h"
#include "script/sandbox.h"
#include "script/tasks.h"
#include "script/things.h"

enum {
    HELD_BYTES_MAX = 32 << 20,
    /* Only a full collection tells what is held, so that waits until there is this much. */
    COLLECTING_BYTES = 2 * HELD_BYTES_MAX,
    TICKS_BEHIND_MAX = 5000 / TICK_MS,
    LINE_BYTES_MAX = 400,
};

Program *programs_get(Scripts *scripts, const ScriptDef *def)
{
    if (!scripts->lua) {
        scripts->rng = rng_seeded(rng_next(&scripts->world->rng));
        scripts->lua = meter_open(scripts);
        members_open(scripts->lua);
        sandbox_open(scripts->lua);
    }
    Program *program = table_get(&scripts->programs_by_id, def->id);
    if (!program) {
        program = mem_new(Program);
        *program = (Program){.def = def, .globals = LUA_NOREF, .exports = LUA_NOREF};
        table_put(&scripts->programs_by_id, def->id, program);
        array_push(&scripts->programs, program);
    }
    return program;
}

void programs_load(lua_State *lua, Program *program)
{
    const ScriptDef *def = program->def;
    if (program->is_stopped)
        luaL_error(lua, "%s has been stopped", def->path);
    /* A top level cannot wait, so one that began in an earlier call was cut short. */
    uint64_t call = scripts_of(lua)->meter.call_count;
    if (program->stage == PROGRAM_LOADING && program->loading_call == call)
        luaL_error(lua, "%s requires itself, or has failed", def->path);
    if (program->stage == PROGRAM_LOADED)
        return;
    program->stage = PROGRAM_LOADING;
    program->loading_call = call;
    luaL_unref(lua, LUA_REGISTRYINDEX, program->globals);
    program->globals = LUA_NOREF;
    if (luaL_loadbufferx(lua, def->code, def->code_size, def->path, "b") != LUA_OK)
        lua_error(lua);
    sandbox_push_globals(lua);
    lua_pushvalue(lua, -1);
    program->globals = luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, 1);
    program->exports = luaL_ref(lua, LUA_REGISTRYINDEX);
    program->stage = PROGRAM_LOADED;
}

static char *printable(const char *text)
{
    char *copy = mem_format("%.*s", LINE_BYTES_MAX, text);
    unicode_make_printable(copy);
    return copy;
}

void lines_add(ScriptLines *lines, const char *place, const char *text)
{
    array_push(lines, (ScriptLine){printable(place), printable(text)});
}

void lines_clear(ScriptLines *lines)
{
    for (size_t i = 0; i < lines->count; i++) {
        free(lines->items[i].place);
        free(lines->items[i].text);
    }
    array_free(lines);
}

void programs_stop(Scripts *scripts, Program *program, const char *place, const char *cause)
{
    if (program->is_stopped)
        return;
    char *text = mem_format("%.300s; %s is stopped", cause, program->def->path);
    lines_add(&scripts->faults, *place ? place : program->def->path, text);
    free(text);
    program->is_stopped = true;
    luaL_unref(scripts->lua, LUA_REGISTRYINDEX, program->globals);
    luaL_unref(scripts->lua, LUA_REGISTRYINDEX, program->exports);
    things_disown(scripts, program);
    tasks_drop_spares(scripts, program);
}

void programs_stop_between_calls(Scripts *scripts, Program *program, const char *cause)
{
    Meter *meter = &scripts->meter;
    *meter->place = '\0';
    for (size_t i = scripts->tasks.count; i-- > 0 && !*meter->place;)
        if (scripts->tasks.items[i]->program == program)
            meter_note_place(meter, scripts->tasks.items[i]->thread);
    programs_stop(scripts, program, meter->place, cause);
}

/* What a stopped one still holds, it has given to another of its pack. So they answer for it. */
static Program *find_hoarder(const Scripts *scripts)
{
    Program *most = scripts->programs.items[0];
    for (size_t i = 1; i < scripts->programs.count; i++)
        if (scripts->programs.items[i]->held_bytes > most->held_bytes)
            most = scripts->programs.items[i];
    for (size_t i = 0; most->is_stopped && i < scripts->programs.count; i++) {
        Program *other = scripts->programs.items[i];
        if (other->def->pack == most->def->pack && !other->is_stopped)
            return other;
    }
    return most;
}

static void review_memory(Scripts *scripts)
{
    if (scripts->meter.total_bytes <= COLLECTING_BYTES)
        return;
    lua_gc(scripts->lua, LUA_GCCOLLECT);
    if (scripts->meter.total_bytes <= HELD_BYTES_MAX)
        return;
    Program *hoarder = find_hoarder(scripts);
    if (hoarder->is_stopped)
        things_forget_fields(scripts, hoarder->def->pack);
    programs_stop_between_calls(scripts, hoarder,
                                "held the most when the zone's scripts passed 32 MiB");
    tasks_sweep(scripts);
    lua_gc(scripts->lua, LUA_GCCOLLECT);
}

void programs_review(Scripts *scripts)
{
    for (size_t i = 0; i < scripts->programs.count; i++) {
        Program *program = scripts->programs.items[i];
        program->ticks_behind = program->is_behind ? program->ticks_behind + 1 : 0;
        program->is_behind = false;
        program->tick_spent = 0;
        if (program->ticks_behind == TICKS_BEHIND_MAX)
            programs_stop_between_calls(scripts, program,
                                        "wanted over 500,000 instructions in every tick for 5 s");
    }
    review_memory(scripts);
}
