#include "script/hooks.h"

#include "game/consuming.h"
#include "game/signals.h"
#include "game/talking.h"
#include "script/bearers.h"
#include "script/programs.h"
#include "script/tasks.h"

/* So that no player can get a script stopped, by clicking until it has too many tasks. */
enum { PLAYER_TASKS_MAX = 50 };

void hooks_answer_as_usual(World *world, Player *player, Entity *host)
{
    Result result = talking_as_usual(world, player, host);
    if (refused(result))
        world_report_refusal(world, player, player->errand.sequence, result);
}

static int finish_hook(lua_State *lua, int status, lua_KContext context)
{
    (void)lua, (void)status, (void)context;
    return 0;
}

/* One that was set on the bearer comes before the script's own. */
static bool push_hook(lua_State *lua, const Task *task)
{
    const char *name = HOOK_NAMES[task->hook];
    const Thing *thing = things_test(lua, 1);
    if (thing && thing->hooks >> task->hook & 1 && things_push_fields(lua, 1, false) &&
        lua_getfield(lua, -1, name) == LUA_TFUNCTION)
        return true;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, task->program->globals);
    lua_pushstring(lua, name);
    return !(thing && thing->is_adopted) && lua_rawget(lua, -2) == LUA_TFUNCTION;
}

static bool use_item(lua_State *lua, Player *player)
{
    World *world = world_of(lua);
    undo_note_player(&scripts_of(lua)->undo, player);
    const ItemDef *item = content_item(world->content, lua_tostring(lua, 1));
    Result result = consuming_finish(world, player, item);
    if (refused(result))
        world_report_refusal(world, player, 0, result);
    return !refused(result);
}

/* False if an earlier call or command of the same tick has taken away what the player chose. */
static bool take_up_choice(lua_State *lua, const Task *task)
{
    if (task->hook != HOOK_TALK && task->hook != HOOK_USE)
        return true;
    const Thing *host = things_test(lua, 1);
    return host ? !thing_has_gone(host) : use_item(lua, as_player(task->owner->entity));
}

/* The body of a hook's task. Its arguments are the hook's. */
static int run_hook(lua_State *lua)
{
    const Task *task = scripts_of(lua)->meter.running;
    int count = lua_gettop(lua);
    programs_load(lua, task->program);
    if (!take_up_choice(lua, task))
        return 0;
    if (push_hook(lua, task)) {
        lua_insert(lua, 1);
        lua_settop(lua, count + 1);
        lua_callk(lua, count, 0, 0, finish_hook);
        return 0;
    }
    const Thing *host = things_test(lua, 1);
    if ((task->hook == HOOK_TALK || task->hook == HOOK_USE) && host)
        hooks_answer_as_usual(world_of(lua), as_player(task->owner->entity), host->entity);
    return 0;
}

/* NULL unless a script may have that hook for it. The first call runs a script's top level. */
static const ScriptDef *find_script(const Scripts *scripts, Bearer bearer, Hook hook)
{
    const Thing *thing = bearer_thing(scripts, bearer);
    if (thing && (thing->is_adopted || thing->hooks >> hook & 1))
        return thing->hooks >> hook & 1 ? thing->script : NULL;
    const ScriptDef *script = bearer_script(scripts, bearer);
    bool is_first =
        script && hook == HOOK_START && !table_get(&scripts->programs_by_id, script->id);
    return is_first || script_names(script, hook) ? script : NULL;
}

static Thing *owner_of(Hook hook, Thing *bearer, Thing *player)
{
    if (hook == HOOK_DEATH || hook == HOOK_LEAVE)
        return NULL;
    return player && hook != HOOK_SIGNAL ? player : bearer;
}

static void push_signal(Scripts *scripts, const Signal *signal, const Thing *receiver)
{
    Bearer sender;
    lua_pushboolean(scripts->lua, signal->is_on);
    if (signal->from == signal->to)
        things_push(scripts->lua, receiver);
    else if (signal->from != NO_TERMINAL &&
             bearer_next_of(scripts, signal->from, &(uint32_t){0}, &sender))
        bearer_push(scripts->lua, sender);
    else
        lua_pushnil(scripts->lua);
}

/* `signal` and `player` may be NULL. False if no script will hear of it. */
static bool call_with(Scripts *scripts, Bearer bearer, Hook hook, const Signal *signal,
                      Player *player)
{
    const ScriptDef *script = find_script(scripts, bearer, hook);
    Program *program = script ? programs_get(scripts, script) : NULL;
    if (!program || program->is_stopped)
        return false;
    lua_State *lua = scripts->lua;
    scripts->meter.payer = program;
    lua_pushcfunction(lua, run_hook);
    Thing *self = bearer_push(lua, bearer);
    if (signal)
        push_signal(scripts, signal, self);
    Thing *other = player ? things_push_entity(lua, &player->body) : NULL;
    Thing *owner = owner_of(hook, self, other);
    if (other && owner == other && other->task_count >= PLAYER_TASKS_MAX) {
        lua_settop(lua, 0);
    } else {
        Task *task = tasks_add(lua, program, owner, lua_gettop(lua) - 1);
        if (task)
            task->hook = hook;
        else if (!scripts->world->paused) /* Then they pile up through no fault of its own. */
            programs_stop_between_calls(scripts, program, TOO_MANY_TASKS);
    }
    scripts->meter.payer = NULL;
    return true;
}

static bool call(Scripts *scripts, Bearer bearer, Hook hook, Player *player)
{
    return call_with(scripts, bearer, hook, NULL, player);
}

static void hear_appearance(Scripts *scripts, const Cue *cue)
{
    call(scripts, (Bearer){.entity = cue->subject}, HOOK_START, NULL);
}

static void hear_approach(Scripts *scripts, const Cue *cue)
{
    Hook hook = as_npc(cue->subject) ? HOOK_TALK : HOOK_USE;
    if (!call(scripts, (Bearer){.entity = cue->subject}, hook, cue->player) &&
        cue->player->body.present)
        hooks_answer_as_usual(scripts->world, cue->player, cue->subject);
}

static void hear_use_of_item(Scripts *scripts, const Cue *cue)
{
    if (!call(scripts, (Bearer){.item = cue->item}, HOOK_USE, cue->player) &&
        cue->player->body.present)
        world_report_refusal(scripts->world, cue->player, 0, refuse(REASON(NOTHING_HAPPENS), 0));
}

static void hear_entry(Scripts *scripts, const Cue *cue)
{
    scripts->player_count += !cue->area;
    call(scripts, (Bearer){.area = cue->area}, HOOK_ENTER, cue->player);
}

static void hear_exit(Scripts *scripts, const Cue *cue)
{
    scripts->player_count -= !cue->area;
    call(scripts, (Bearer){.area = cue->area}, HOOK_LEAVE, cue->player);
}

static void hear_death(Scripts *scripts, const Cue *cue)
{
    if (as_player(cue->subject))
        call(scripts, (Bearer){0}, HOOK_DEATH, as_player(cue->subject));
    else
        call(scripts, (Bearer){.entity = cue->subject}, HOOK_DEATH, cue->player);
}

static void hear_answer(Scripts *scripts, const Cue *cue)
{
    Thing *player = things_find_entity(scripts, &cue->player->body);
    player->answered_turn = cue->answer.turn;
    player->answer = cue->answer.choice;
}

static void hear_signal(Scripts *scripts, const Signal *signal)
{
    Player *player = as_player(world_follow(scripts->world, signal->player));
    Bearer bearer;
    for (uint32_t cursor = 0; bearer_next_of(scripts, signal->to, &cursor, &bearer);)
        call_with(scripts, bearer, HOOK_SIGNAL, signal, player);
}

void hooks_hear(Scripts *scripts)
{
    static void (*const HEARERS[CUE_KIND_COUNT])(Scripts *, const Cue *) = {
        [CUE_APPEARED] = hear_appearance,
        [CUE_APPROACHED] = hear_approach,
        [CUE_USED_ITEM] = hear_use_of_item,
        [CUE_ENTERED] = hear_entry,
        [CUE_LEFT] = hear_exit,
        [CUE_DIED] = hear_death,
        [CUE_ANSWERED] = hear_answer,
    };
    const World *world = scripts->world;
    while (scripts->cues_heard < world->cues.count) {
        Cue cue = world->cues.items[scripts->cues_heard++];
        HEARERS[cue.kind](scripts, &cue);
    }
    for (Signal signal; signals_take(scripts->world, &signal);)
        hear_signal(scripts, &signal);
}

void hooks_call_start(Scripts *scripts)
{
    const ZoneDef *zone = scripts->world->zone;
    call(scripts, (Bearer){0}, HOOK_START, NULL);
    for (size_t i = 0; i < zone->area_count; i++)
        call(scripts, (Bearer){.area = &zone->areas[i]}, HOOK_START, NULL);
    for (TerminalId id = 0; id < zone->wiring.count; id++) {
        const TerminalDef *terminal = &zone->wiring.terminals[id];
        if (terminal->part && terminal->script)
            call(scripts, (Bearer){.part = terminal}, HOOK_START, NULL);
        if (script_names(terminal->script, HOOK_SIGNAL))
            signals_watch(scripts->world, id);
    }
}

void hooks_call_timer(Scripts *scripts, Thing *thing)
{
    call(scripts, (Bearer){.thing = thing}, HOOK_TIMER, NULL);
}
