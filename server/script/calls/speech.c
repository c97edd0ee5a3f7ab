/* What scripts say to players, and ask of them. */
#include <string.h>

#include "game/chat.h"
#include "game/recital.h"
#include "script/calls/arguments.h"
#include "script/calls/calls.h"
#include "script/hooks.h"
#include "script/meter.h"
#include "script/order.h"
#include "script/programs.h"
#include "script/sandbox.h"
#include "script/tasks.h"

enum {
    SPEAKERS = THING_NPC | THING_STATION,
    LINE_FUEL = 2000,
    HEARER_FUEL = 50,
    PAGE_FUEL = 200,
    PRINT_MS = 100,
    PRINT_SLACK_MS = 1900,
};

static int say(lua_State *lua)
{
    const Entity *speaker = thing_body(things_check(lua, 1, SPEAKERS));
    const char *text = argument_text(lua, 2);
    meter_charge(lua, LINE_FUEL);
    World *world = world_of(lua);
    if (speaker) {
        size_t hearers = chat_declaim(world, speaker, arena_copy_text(&world->event_arena, text));
        meter_charge_tick(lua, (int64_t)(hearers * (HEARER_FUEL + strlen(text) / 8)));
    }
    return 0;
}

typedef struct {
    Entity *speaker; /* NULL for narration */
    Player *player;
    int first; /* the index of the first text; the player is just before it */
    bool speaker_has_gone;
} Address;

/* Either speaker:verb(player, ...), or player:verb(...). */
static Address read_address(lua_State *lua)
{
    const Thing *thing = things_check(lua, 1, SPEAKERS | THING_PLAYER);
    bool narrates = thing->kind == THING_PLAYER;
    meter_charge(lua, PAGE_FUEL);
    if (narrates)
        return (Address){.player = argument_player(lua, 1), .first = 2};
    Entity *speaker = thing_body(thing);
    return (Address){speaker, argument_player(lua, 2), .first = 3, .speaker_has_gone = !speaker};
}

/* For each call apart, since players decide how many calls a tick has. */
static void count_page(lua_State *lua, Address to)
{
    Thing *hearer = lua_touserdata(lua, to.first - 1);
    uint64_t call = scripts_of(lua)->meter.call_count;
    if (hearer->told_in_call != call)
        hearer->pages_told = 0;
    hearer->told_in_call = call;
    if (++hearer->pages_told > RECITAL_PAGES_MAX)
        luaL_error(lua, "at most %d pages can be told at once", RECITAL_PAGES_MAX);
}

static int tell(lua_State *lua)
{
    Address to = read_address(lua);
    if (to.speaker_has_gone)
        return 0;
    for (int i = to.first; i == to.first || i <= lua_gettop(lua); i++) {
        count_page(lua, to);
        recital_tell(world_of(lua), to.player, to.speaker, argument_text(lua, i));
    }
    return 0;
}

static int notify(lua_State *lua)
{
    Address to = read_address(lua);
    if (!to.speaker_has_gone)
        recital_remark(world_of(lua), to.player, to.speaker, argument_text(lua, to.first));
    return 0;
}

/* Pushes them, and returns how many there are. */
static int push_choices(lua_State *lua, int index)
{
    if (lua_isnil(lua, index)) {
        lua_pushliteral(lua, ""); /* which clients word for themselves */
        return 1;
    }
    luaL_checktype(lua, index, LUA_TTABLE);
    lua_Unsigned count = lua_rawlen(lua, index);
    if (count < 1 || count > RECITAL_CHOICES_MAX)
        luaL_error(lua, "a question has 1 to %d choices", RECITAL_CHOICES_MAX);
    for (int i = 1; i <= (int)count; i++) {
        lua_rawgeti(lua, index, i);
        argument_text(lua, -1);
    }
    return (int)count;
}

static int ask(lua_State *lua)
{
    Address to = read_address(lua);
    lua_settop(lua, to.first + 1);
    const char *question = argument_text(lua, to.first);
    int count = push_choices(lua, to.first + 1);
    Task *task = tasks_check_waiting(lua);
    if (to.speaker_has_gone || !to.player->body.health) /* The dead can choose nothing. */
        return meter_abort(lua, METER_ENDED);
    count_page(lua, to);
    task->turn = recital_ask(world_of(lua), to.player, to.speaker, question);
    for (int i = -count; i < 0; i++)
        recital_offer(to.player, lua_tostring(lua, i));
    task->awaits = AWAITS_ANSWER;
    task->awaited = lua_touserdata(lua, to.first - 1);
    return lua_yield(lua, 0);
}

static int answer_as_usual(lua_State *lua)
{
    Entity *host = thing_body(things_check(lua, 1, SPEAKERS));
    Player *player = argument_player(lua, 2);
    meter_charge(lua, LINE_FUEL);
    if (host)
        hooks_answer_as_usual(world_of(lua), player, host);
    return 0;
}

/* The words, and then each value: a separator that says whether it is a number, NAME=VALUE. */
static int join_values(lua_State *lua)
{
    static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";
    luaL_checkstring(lua, 1);
    luaL_checktype(lua, 2, LUA_TTABLE);
    lua_settop(lua, 2);
    order_push_keys(lua, 2, "");
    lua_pushvalue(lua, 1);
    for (lua_Integer i = 1; lua_rawgeti(lua, 3, i) != LUA_TNIL; i++) {
        const char *name = lua_tostring(lua, 5);
        lua_pushvalue(lua, 5);
        bool is_number = lua_rawget(lua, 2) == LUA_TNUMBER;
        const char *value = sandbox_push_text(lua, 6);
        if (!*name || name[strspn(name, LETTERS)] || strpbrk(value, "\x1e\x1f"))
            return luaL_error(lua, "\"%s\" cannot be a value of a text", name);
        lua_pushfstring(lua, "%s%c%s=%s", lua_tostring(lua, 4), is_number ? '\x1e' : '\x1f', name,
                        value);
        lua_replace(lua, 4);
        lua_settop(lua, 4);
    }
    lua_settop(lua, 4);
    return 1;
}

static int print(lua_State *lua)
{
    Scripts *scripts = scripts_of(lua);
    int count = lua_gettop(lua);
    meter_charge(lua, 20 * count);
    lua_pushliteral(lua, "");
    for (int i = 1; i <= count; i++) {
        lua_pushstring(lua, i > 1 ? " " : "");
        sandbox_push_text(lua, i);
        lua_concat(lua, 3);
    }
    if (!rate_take(&scripts->printing, scripts->clock_ms, PRINT_SLACK_MS, PRINT_MS)) {
        meter_note_place(&scripts->meter, lua);
        lines_add(&scripts->prints, scripts->meter.place, lua_tostring(lua, -1));
        *scripts->meter.place = '\0';
    }
    return 0;
}

const Member SPEECH_MEMBERS[] = {
    {"say", SPEAKERS, .method = say},
    {"tell", SPEAKERS | THING_PLAYER, .method = tell},
    {"notify", SPEAKERS | THING_PLAYER, .method = notify},
    {"ask", SPEAKERS | THING_PLAYER, .method = ask},
    {"as_usual", SPEAKERS, .method = answer_as_usual},
    {0},
};

const luaL_Reg SPEECH_FUNCTIONS[] = {{"text", join_values}, {"print", print}, {0}};
