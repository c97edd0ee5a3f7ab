/* Any call, with any arguments, at any moment, leaves the zone running. */
#include "game/combat.h"
#include "game/conversation.h"
#include "script/theatre.h"

static const char MEDDLER[] =
    "local NAMES = {'spawn', 'place', 'remove', 'walk', 'look', 'give', 'take', 'exchange',\n"
    "  'count', 'distance', 'players', 'is_open', 'find', 'travel', 'saved', 'say', 'tell',\n"
    "  'notify', 'ask', 'as_usual', 'add_experience', 'heal', 'flag', 'quest', 'level', 'health',\n"
    "  'timer', 'signal', 'send', 'is_on', 'alias', 'key', 'x'}\n"
    "local HOOKS = {'on_start', 'on_talk', 'on_use', 'on_death', 'on_signal', 'on_timer'}\n"
    "local VALUES = {true, false, 0, -1, 3, 1.5, 1 / 0, 'Hello', '', 'visitor', 'goblin', "
    "'crumbs',\n"
    "  'bread', 'hall', {}, {'A', 'B'}, {gold = 1}, {bread = 3}, {x = -5, y = 3}, {x = 19, y = "
    "0},\n"
    "  {x = 100, y = 50}, {x = 3, y = 3}, {name = 'Ada', look = {}}, print}\n"
    "local things = {zone}\n"
    "local function any(list) return list[math.random(#list)] end\n"
    "local function value() return any(math.random(3) == 1 and things or VALUES) end\n"
    "local function meddle(self, player)\n"
    "  if type(player) == 'userdata' then things[#things + 1] = player end\n"
    "  for i = 1, 10 do\n"
    "    local thing, name = math.random(2) == 1 and player or any(things), any(NAMES)\n"
    "    pcall(function() thing[name](thing, value(), value(), value()) end)\n"
    "  end\n"
    "end\n"
    "function on_start()\n"
    "  for _, name in ipairs({'baker', 'well', 'goblin', 'desk', 'left', 'vault'}) do\n"
    "    things[#things + 1] = zone:find(name)\n"
    "  end\n"
    "  while true do\n"
    "    if math.random(5) == 1 then\n"
    "      things[#things + 1] = math.random(3) == 1 and zone:place('crumbs', zone)\n"
    "        or zone:spawn(any({'visitor', 'goblin'}), {x = math.random(4), y = 3})\n"
    "    end\n"
    "    pcall(function() any(things)[any(HOOKS)] = meddle end)\n"
    "    for i = 1, 5 do after(0, function() meddle(zone, zone:players()[1]) end) end\n"
    "    wait(0)\n"
    "  end\n"
    "end\n"
    "on_enter, on_leave, on_death = meddle, meddle, meddle";

static Player *play_on(Player *player, Rng *rng)
{
    Entity *other =
        world_find(world, (EntityId)rng_between(rng, 1, (int32_t)world->entities.count));
    int32_t deed = rng_between(rng, 1, 100);
    if (deed == 1)
        return theatre_reload();
    if (deed <= 4)
        return stage_enter(stage_save_and_exit(player));
    if (!player->body.health && deed <= 30)
        do_respawn(player);
    else if (deed <= 6 && as_npc(other) && as_npc(other)->def->hostile)
        combat_strike(world, other, stage_skill("bite"), (Range){500, 500}, &player->body);
    else if (deed <= 20 && other)
        do_attack(player, other);
    else if (deed <= 50 && other)
        do_interact(player, other);
    else if (player->conversation)
        do_choose(player, player->conversation->turn, 0);
    return player;
}

START_TEST(odd_calls_among_comings_and_goings_stop_nothing)
{
    theatre_write("hall", MEDDLER);
    Player *player = theatre_open();
    Rng rng = rng_seeded((uint64_t)_i);
    for (int tick = 0; tick < 400; tick++) {
        player = play_on(player, &rng);
        stage_run(TICK_MS);
        stage_commit(player);
        theatre_shown(player);
        ck_assert_str_eq(theatre_faults(), "");
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, theatre_close);
    tcase_add_loop_test(tests, odd_calls_among_comings_and_goings_stop_nothing, 0, 8);
}
