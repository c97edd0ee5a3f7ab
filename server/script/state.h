/* state.h: what the files of script/ share.
 * Lua's errors are long jumps. So a function that takes a lua_State holds no memory of its own
 * across a call that can fail, and uses that state, never another. */
#pragma once

#include <lauxlib.h>

#include "base/table.h"
#include "game/undo.h"
#include "script/scripts.h"

typedef enum { PROGRAM_UNREAD, PROGRAM_LOADING, PROGRAM_LOADED } ProgramStage;

/* One script, in one world. */
typedef struct {
    const ScriptDef *def;
    ProgramStage stage;
    uint64_t loading_call; /* in which its top level last began */
    bool is_stopped;
    int globals, exports; /* references */
    size_t held_bytes;
    int32_t task_count;
    ARRAY(struct Task *) spares; /* that have returned, and whose threads can run another */
    int64_t tick_spent;
    bool is_behind; /* It has used up its share of this tick, and has more to do. */
    int32_t ticks_behind;
} Program;

/* A bit each, so that a call can say which it takes. */
typedef enum {
    THING_ZONE = 1,
    THING_AREA = 2,
    THING_NPC = 4, /* or a monster */
    THING_STATION = 8,
    THING_PLAYER = 16,
    THING_PART = 32,
    THING_ANY = 63,
} ThingKind;

/* What a script holds of something in the world. It is a userdata, and so may outlast that. */
typedef struct Thing {
    ThingKind kind;
    uint32_t index; /* of its entity, area or terminal */
    int reference;  /* which keeps it until it has gone, and has no tasks */
    bool is_forgotten;
    uint64_t serial; /* which orders it as a key */
    Entity *entity;  /* NULL if it has gone, or never had one */
    Tile tile;       /* unless it has an entity */
    const char *key;
    const TerminalDef *terminal; /* or NULL */

    const ScriptDef *script; /* that runs its hooks; or NULL */
    bool is_adopted;         /* by that, so only the hooks that were set on it count */
    unsigned hooks;          /* a bit for each of those */
    const Program *maker;    /* NULL unless a script added it */
    struct Task *timer;
    int32_t task_count;
    uint32_t answered_turn, answer; /* a player's last */
    uint64_t told_in_call;          /* the last that told a player anything, */
    int32_t pages_told;             /* and how much */
} Thing;

typedef enum { AWAITS_START, AWAITS_TIME, AWAITS_ARRIVAL, AWAITS_ANSWER, AWAITS_TIMER } Awaits;

/* A hook or a function, running as a coroutine. */
typedef struct Task {
    Awaits awaits;
    bool is_over;
    int64_t due_ms;
    Program *program;
    Thing *owner;   /* with whom it ends; or NULL */
    Thing *awaited; /* who walks, or was asked; it is on the stack, and so is not collected */
    Tile goal;
    uint32_t turn;
    int32_t period_ms;
    int32_t pcall_depth;
    Hook hook;
    lua_State *thread;
    int reference;
} Task;

typedef ARRAY(Task *) Tasks;

typedef struct {
    Program *payer; /* for what is allocated now; or NULL */
    Task *running;  /* or NULL */
    int64_t fuel;   /* that it has left */
    uint64_t call_count;
    size_t call_bytes, tick_bytes, total_bytes;
    int64_t tick_spent;
    int64_t tick_began_us, tick_began_cpu_us; /* 0 until a task has run in this tick */
    bool is_late;
    const char *verdict; /* Why the running task must end, which no pcall can catch. */
    char place[LUA_IDSIZE + 16];
} Meter;

struct Scripts {
    World *world;
    lua_State *lua; /* NULL until it is needed */
    Meter meter;
    Undo undo; /* marked as each call begins */
    Rng rng;
    int64_t clock_ms;
    size_t cues_heard, player_count, puppet_count;
    Table programs_by_id;
    ARRAY(Program *) programs;
    Table things;
    uint64_t thing_count;     /* ever */
    EntityId *first_entities; /* by terminal; NULL until one is wanted */
    Tasks tasks, rested;
    ScriptLines faults, prints;
    Rate printing;
};

static inline Scripts *scripts_of(lua_State *lua)
{
    return *(Scripts **)lua_getextraspace(lua);
}

static inline World *world_of(lua_State *lua)
{
    return scripts_of(lua)->world;
}

/* Only while a task runs. */
static inline Program *program_of(lua_State *lua)
{
    return scripts_of(lua)->meter.running->program;
}

static inline TerminalId terminal_id(const World *world, const TerminalDef *terminal)
{
    return (TerminalId)(terminal - world->zone->wiring.terminals);
}
