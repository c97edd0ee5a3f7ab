/* A player's experience, health, flags and quests. */
#include <string.h>

#include "content/bounds.h"
#include "game/combat.h"
#include "game/growth.h"
#include "game/progress.h"
#include "game/quests.h"
#include "script/calls/arguments.h"
#include "script/calls/calls.h"
#include "script/meter.h"

enum { CHANGE_FUEL = 500 };

static int add_experience(lua_State *lua)
{
    Player *player = argument_changed_player(lua, 1);
    int32_t amount = argument_number(lua, 2, 0, POINTS_MAX);
    meter_charge(lua, CHANGE_FUEL);
    if (amount)
        growth_gain_experience(world_of(lua), player, amount);
    return 0;
}

static int heal(lua_State *lua)
{
    Entity *body = &argument_player(lua, 1)->body;
    int32_t amount =
        lua_isnoneornil(lua, 2) ? body->stats.health : argument_number(lua, 2, 0, POINTS_MAX);
    meter_charge(lua, CHANGE_FUEL);
    if (body->health)
        combat_heal(world_of(lua), body, amount);
    return 0;
}

static FactId find_flag(lua_State *lua, const char *key)
{
    return content_fact(world_of(lua)->content, lua_pushfstring(lua, "flag %s", key));
}

/* A pack of format 1 has flags with no prefix. */
static FactId argument_flag(lua_State *lua, int index)
{
    const char *key = argument_key(lua, index);
    FactId flag = find_flag(lua, key);
    if (!flag)
        flag = find_flag(lua, strchr(key, ':') + 1);
    if (!flag)
        luaL_error(lua, "no quest or dialogue has the flag \"%s\"; for a script's own, use saved",
                   key);
    return flag;
}

static int get_flag(lua_State *lua)
{
    const Player *player = argument_player(lua, 1);
    lua_pushboolean(lua, progress_has(player, argument_flag(lua, 2)));
    return 1;
}

static int set_flag(lua_State *lua)
{
    Player *player = argument_changed_player(lua, 1);
    bool is_set = lua_isnone(lua, 3) || lua_toboolean(lua, 3);
    meter_charge(lua, CHANGE_FUEL);
    progress_set(world_of(lua), player, argument_flag(lua, 2), is_set);
    return 0;
}

static const QuestDef *argument_quest(lua_State *lua, int index)
{
    const QuestDef *quest = content_quest(world_of(lua)->content, argument_key(lua, index));
    if (!quest)
        luaL_error(lua, "there is no quest \"%s\"", lua_tostring(lua, index));
    return quest;
}

static int get_quest(lua_State *lua)
{
    static const char *const STATES[] = {[QUEST_UNSTARTED] = "unstarted",
                                         [QUEST_ACTIVE] = "active",
                                         [QUEST_SET_ASIDE] = "unstarted",
                                         [QUEST_DONE] = "done"};
    const Player *player = argument_player(lua, 1);
    const QuestDef *quest = argument_quest(lua, 2);
    const QuestStage *stage = progress_stage(player, quest);
    lua_pushstring(lua, STATES[progress_state(player, quest)]);
    lua_pushstring(lua, stage ? stage->name : NULL);
    return 2;
}

static int start_quest(lua_State *lua)
{
    World *world = world_of(lua);
    Player *player = argument_changed_player(lua, 1);
    const QuestDef *quest = argument_quest(lua, 2);
    meter_charge(lua, CHANGE_FUEL);
    Transfer transfer = quests_transfer(player, quest);
    bool may_begin = progress_may_begin(world, player, quest);
    Result result = may_begin ? quests_begin(world, &transfer, quest, NULL) : ok();
    if (refused(result))
        world_report_refusal(world, player, 0, result);
    lua_pushboolean(lua, may_begin && !refused(result));
    return 1;
}

static void push_level(lua_State *lua, Thing *thing)
{
    (void)thing;
    lua_pushinteger(lua,
                    content_level(world_of(lua)->content, argument_player(lua, 1)->experience));
}

static void push_health(lua_State *lua, Thing *thing)
{
    lua_pushinteger(lua, thing_body(thing) ? thing->entity->health : 0);
}

const Member STORY_MEMBERS[] = {
    {"add_experience", THING_PLAYER, .method = add_experience},
    {"heal", THING_PLAYER, .method = heal},
    {"flag", THING_PLAYER, .method = get_flag},
    {"set_flag", THING_PLAYER, .method = set_flag},
    {"quest", THING_PLAYER, .method = get_quest},
    {"start_quest", THING_PLAYER, .method = start_quest},
    {"level", THING_PLAYER, .push_property = push_level},
    {"health", THING_PLAYER | THING_NPC, .push_property = push_health},
    {0},
};
