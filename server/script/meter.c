#include "script/meter.h"

#include <stdio.h>

#include "base/clock.h"

enum {
    CALL_FUEL = 200000,
    SCRIPT_TICK_FUEL = 500000,
    TICK_FUEL = 1000000,
    HOOK_FUEL = 100, /* Instructions are counted so many at a time, and paid for in advance. */

    STRING_BYTES_MAX = 64 << 10, /* which bounds what one instruction can compare */
    STRING_HEAD_BYTES = 32,
    CHARGED_STRING_BYTES = 128, /* A shorter one may be found among the garbage, and not made. */
    STRING_BYTES_A_FUEL = 16,
    CALL_BYTES_MAX = 8 << 20,
    TICK_BYTES_MAX = 16 << 20,

    /* A few instructions can be made slow, as by keys that collide. Only this limit catches that,
     * and it is far above what any tick's fuel otherwise takes. */
    TICK_CPU_MAX_US = 250000,
};

const char METER_ENDED[] = "has ended";
static const char TOO_MANY_INSTRUCTIONS[] = "ran for over 200,000 instructions without waiting",
                  TOO_MUCH_MEMORY[] = "took over 8 MiB of memory without waiting",
                  TOO_LONG_A_STRING[] = "made a string of over 64 KiB",
                  TOO_SLOW[] = "held up its zone for 250 ms";

/* Before each block, so that it is credited to the right script when it is freed. */
typedef union {
    Program *payer;
    lua_Number alignment;
} Label;

static bool may_grow(Meter *meter, size_t growth, bool is_string)
{
    if (!meter->running)
        return true;
    if (!meter->verdict && is_string && growth > STRING_BYTES_MAX + STRING_HEAD_BYTES)
        meter->verdict = TOO_LONG_A_STRING;
    if (!meter->verdict && growth > CALL_BYTES_MAX - meter->call_bytes)
        meter->verdict = TOO_MUCH_MEMORY;
    /* What is small may be the error's own message. */
    if (meter->verdict)
        return growth < CHARGED_STRING_BYTES;
    if (is_string && growth >= CHARGED_STRING_BYTES)
        meter->fuel -= (int64_t)growth / STRING_BYTES_A_FUEL;
    meter->call_bytes += growth;
    return true;
}

/* For a new block, `old_size` is the type of object that it is for. */
static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    Meter *meter = context;
    bool is_string = !block && old_size == LUA_TSTRING;
    old_size = block ? old_size : 0;
    if (size > old_size && !may_grow(meter, size - old_size, is_string))
        return NULL;

    Label *label = block ? (Label *)block - 1 : NULL;
    Program *payer = label ? label->payer : meter->payer;
    meter->total_bytes += size - old_size;
    if (payer)
        payer->held_bytes += size - old_size;
    if (!size) {
        free(label);
        return NULL;
    }
    label = mem_or_abort(realloc(label, sizeof *label + size));
    label->payer = payer;
    return label + 1;
}

static int64_t cpu_us(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (int64_t)time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

/* The steady clock is far cheaper to read, but runs on while the thread does not. */
static bool is_late(const Meter *meter)
{
    return clock_steady_us() - meter->tick_began_us > TICK_CPU_MAX_US &&
           cpu_us() - meter->tick_began_cpu_us > TICK_CPU_MAX_US;
}

static void count_instructions(lua_State *lua, lua_Debug *event)
{
    (void)event;
    meter_charge(lua, HOOK_FUEL);
}

lua_State *meter_open(Scripts *scripts)
{
    lua_State *lua = lua_newstate(allocate, &scripts->meter);
    *(Scripts **)lua_getextraspace(lua) = scripts;
    return lua;
}

void meter_begin_tick(Meter *meter)
{
    meter->tick_spent = meter->tick_began_us = 0;
    meter->tick_bytes = 0;
    meter->is_late = false;
}

bool meter_has_room(const Meter *meter, Program *program)
{
    program->is_behind = program->tick_spent >= SCRIPT_TICK_FUEL;
    return !program->is_behind && !meter->is_late && meter->tick_spent < TICK_FUEL &&
           meter->tick_bytes < TICK_BYTES_MAX;
}

void meter_begin_call(Meter *meter, Task *task)
{
    if (!meter->tick_began_us) {
        meter->tick_began_us = clock_steady_us();
        meter->tick_began_cpu_us = cpu_us();
    }
    meter->call_count++;
    meter->running = task;
    meter->payer = task->program;
    meter->fuel = CALL_FUEL - HOOK_FUEL;
    meter->call_bytes = 0;
    meter->verdict = NULL;
    *meter->place = '\0';
    lua_sethook(task->thread, count_instructions, LUA_MASKCOUNT, HOOK_FUEL);
}

void meter_end_call(Meter *meter)
{
    /* Calls too short to have been counted yet can be slow too. */
    if (!meter->verdict && is_late(meter))
        meter->verdict = TOO_SLOW;
    meter->is_late = meter->verdict == TOO_SLOW;
    meter->payer->tick_spent += CALL_FUEL - meter->fuel;
    meter->tick_spent += CALL_FUEL - meter->fuel;
    meter->tick_bytes += meter->call_bytes;
    meter->running = NULL;
    meter->payer = NULL;
}

void meter_charge(lua_State *lua, double fuel)
{
    Meter *meter = &scripts_of(lua)->meter;
    int64_t before = meter->fuel;
    meter->fuel -= fuel < CALL_FUEL ? (int64_t)(fuel > 0 ? fuel : 0) : CALL_FUEL;
    if (meter->fuel < 0 || meter->verdict)
        meter_abort(lua, TOO_MANY_INSTRUCTIONS);
    /* Here, since a library's loop can call C alone, and then no instruction runs. */
    if (before / HOOK_FUEL != meter->fuel / HOOK_FUEL && is_late(meter))
        meter_abort(lua, TOO_SLOW);
}

void meter_charge_tick(lua_State *lua, int64_t fuel)
{
    Meter *meter = &scripts_of(lua)->meter;
    meter->payer->tick_spent += fuel;
    meter->tick_spent += fuel;
}

int meter_abort(lua_State *lua, const char *verdict)
{
    Meter *meter = &scripts_of(lua)->meter;
    if (!meter->verdict)
        meter->verdict = verdict;
    meter_note_place(meter, lua);
    lua_pushnil(lua);
    return lua_error(lua);
}

void meter_note_place(Meter *meter, lua_State *thread)
{
    lua_Debug frame;
    for (int level = 0; !*meter->place && lua_getstack(thread, level, &frame); level++) {
        lua_getinfo(thread, "Sl", &frame);
        if (frame.currentline > 0)
            snprintf(meter->place, sizeof meter->place, "%s:%d", frame.short_src,
                     frame.currentline);
    }
}
