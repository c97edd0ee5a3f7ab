/* When hooks are called, when tasks end, and what calls do to the world. */
#include "game/combat.h"
#include "game/conversation.h"
#include "game/puppets.h"
#include "script/theatre.h"

START_TEST(a_zone_makes_no_lua_state_until_a_script_has_to_run)
{
    theatre_write("whistle", "function on_use(key, player) print(key, player:count(key)) end");
    Player *player = theatre_open();
    theatre_approach(player, "baker");
    theatre_approach(player, "left");
    ck_assert_uint_eq(scripts_bytes(scripts), 0);

    stage_give(player, "built:whistle", 1);
    assert_reason(do_use(player, in_bag("built:whistle", 1)), NONE);
    stage_run(TICK_MS);
    assert_printed("built:whistle 1");
}
END_TEST

START_TEST(a_crowd_with_no_on_start_needs_no_tasks)
{
    theatre_write("goblin", "print('loaded') function on_death() end");
    theatre_open();
    size_t bytes = scripts_bytes(scripts);
    for (int i = 0; i < 100; i++)
        puppets_add_npc(world, content_monster(world->content, "built:goblin"), (Tile){15, 10},
                        NULL);
    stage_run(TICK_MS);
    assert_printed("loaded");
    ck_assert_uint_eq(scripts_bytes(scripts), bytes);
}
END_TEST

START_TEST(areas_and_zones_hear_who_comes_and_goes)
{
    const char *source =
        "function on_enter(self, player) print('into', self, #self:players()) end\n"
        "function on_leave(self, player) print('out of', self, player, player.present) end";
    theatre_write("hall", source);
    theatre_write("desk", source);
    Player *player = theatre_open();
    do_walk_to(player, (Tile){10, 4});
    stage_run(4000);
    do_step(player, DIR_DOWN);
    stage_run(500);
    assert_printed("into Hall 1|into desk 1|out of desk Player 1 true");

    stage_enter(NULL);
    stage_save_and_exit(player);
    assert_printed("into Hall 1|out of Hall Player 1 false");
}
END_TEST

START_TEST(a_monster_hears_of_its_death_and_starts_anew)
{
    theatre_write(
        "goblin",
        "function on_start(self) print('start', self.mark) self.mark = 1 end\n"
        "function on_death(self, killer) wait(3000) print(self.x, self.present, killer) end");
    Player *player = theatre_open();
    do_attack(player, theatre_find("goblin"));
    stage_run(8000);
    assert_printed("start nil|6 false Player 1|start nil");
}
END_TEST

START_TEST(a_zone_hears_of_a_players_death)
{
    theatre_write("hall", "function on_death(self, player) print(player.health) player:heal() end");
    Player *player = theatre_open();
    combat_strike(world, theatre_find("goblin"), stage_skill("bite"), (Range){500, 500},
                  &player->body);
    stage_run(TICK_MS);
    assert_printed("0");
    ck_assert_int_eq(player->body.health, 0);
}
END_TEST

START_TEST(a_spawned_monster_gives_its_spoils_and_stays_dead)
{
    Player *player = theatre_try("zone:spawn('arena:rat', {x = 1, y = 3}, {on_death = print})");
    do_attack(player, theatre_find("rat"));
    stage_run(15000);
    assert_printed("Rat Player 1");
    ck_assert_int_eq(player->experience, 10);
    ck_assert_ptr_null(theatre_find("rat"));
}
END_TEST

START_TEST(signals_are_heard_read_and_sent)
{
    theatre_write(
        "left",
        "function on_signal(self, is_on, sender, player) print(is_on, sender == self, player) end");
    theatre_write("vault",
                  "function on_signal(self, is_on, sender) print(self.alias, is_on, sender) end");
    Player *player = theatre_try(
        "wait(2000) zone:find('baker'):send(true) wait(500) print(zone:find('vault').is_on)");
    theatre_approach(player, "left");
    assert_printed("true true Player 1");
    stage_run(3000);
    assert_printed("vault true Baker|vault true Gate|true");
}
END_TEST

START_TEST(a_timer_repeats_until_it_is_stopped)
{
    theatre_write(
        "well",
        "function on_start(self) self:timer(5000) self:timer(200) end\n"
        "function on_timer(self) print(zone.time) if zone.time > 600 then self:timer() end end");
    theatre_open();
    stage_run(6000);
    assert_printed("250|450|650");
}
END_TEST

START_TEST(no_time_passes_while_the_zone_is_paused_or_empty)
{
    theatre_write(
        "well",
        "function on_start() wait(1000) print('rang') end function on_use() print('used') end");
    Player *player = theatre_open();
    game_set_paused(world, true);
    theatre_approach(player, "well");
    assert_reason(stage_last_refusal(), PAUSED);
    stage_run(5000);
    game_set_paused(world, false);
    Pb__SavedCharacter *saved = stage_save_and_exit(player);
    stage_run(5000);
    stage_enter(saved);
    stage_run(950);
    assert_printed("");
    stage_run(TICK_MS);
    assert_printed("rang");
}
END_TEST

static const char QUESTION[] = "function on_talk(self, player)\n"
                               "  self:tell(player, 'One.', 'Two.') player:tell('Three.')\n"
                               "  print(self:ask(player, 'Four?', {'A', 'B'}))\n"
                               "  self:ask(player, 'Five.') self:as_usual(player)\n"
                               "end";

START_TEST(a_conversation_goes_on_with_each_answer)
{
    theatre_write("baker", QUESTION);
    Player *player = theatre_open();
    theatre_approach(player, "baker");
    ck_assert_str_eq(theatre_shown(player), "One.|Two.|Three.|Four?[A][B]");
    uint32_t turn = player->conversation->turn;
    assert_reason(do_choose(player, turn, 2), STALE_CHOICE);
    theatre_choose(player, 2);
    assert_reason(do_choose(player, turn, 0), STALE_CHOICE);
    ck_assert_str_eq(theatre_shown(player), "Five.[]");
    theatre_choose(player, 1);
    ck_assert_str_eq(stage_last_line(), "Good day.");
    assert_printed("2");
}
END_TEST

START_TEST(a_question_ends_with_its_conversation_its_player_or_a_reload)
{
    theatre_write("baker", QUESTION);
    Player *player = theatre_open();
    theatre_approach(player, "baker");
    if (_i == 0)
        do_end_conversation(player);
    else if (_i == 1)
        do_walk_to(player, (Tile){1, 5});
    else if (_i == 2)
        player = stage_enter(stage_save_and_exit(player));
    else
        player = theatre_reload();
    stage_run(2000);
    ck_assert_ptr_null(player->conversation);

    theatre_approach(player, "baker");
    theatre_choose(player, 1);
    assert_printed("1");
}
END_TEST

START_TEST(telling_does_not_break_into_a_question)
{
    Player *player =
        theatre_try("after(100, function() player:tell('News.') end) player:ask('Well?')");
    stage_run(500);
    ck_assert_str_eq(theatre_shown(player), "Well?[]");
    theatre_choose(player, 1);
    ck_assert_str_eq(theatre_shown(player), "News.");
}
END_TEST

START_TEST(a_task_ends_quietly_with_its_player)
{
    theatre_write("well", "function on_use(self, player)\n"
                          "  after(1000, function() print('own') pcall(player.give, player, {gold "
                          "= 1}) print('on') end)\n"
                          "  wait(1000) print('late')\n"
                          "end");
    Player *player = theatre_open();
    theatre_approach(player, "well");
    player = stage_enter(stage_save_and_exit(player));
    stage_run(2000);
    assert_printed("own");
    assert_has(player, "gold", 100);
}
END_TEST

START_TEST(goods_move_all_together_or_not_at_all)
{
    Player *player = theatre_try(
        "print(player:exchange({gold = 101}, {bread = 1}), player:give({gold = 5, bread = 999}),"
        "player:exchange({gold = 4}, {bread = 2, ['arena:ore'] = 1}))");
    assert_printed("false false true");
    assert_reason(stage_last_refusal(), NO_ROOM);
    assert_has(player, "gold", 96);
    ck_assert_int_eq(stage_ledger(player, "built:bread"), 2);
}
END_TEST

START_TEST(an_item_that_has_left_the_bag_is_not_used_again)
{
    theatre_write("whistle", "function on_use(key, player) player:take({[key] = 1}) "
                             "player:give({gold = 5}) end");
    Player *player = theatre_open();
    stage_give(player, "built:whistle", 1);
    assert_reason(do_use(player, in_bag("built:whistle", 1)), NONE);
    assert_reason(do_use(player, in_bag("built:whistle", 1)), NONE);
    stage_run(TICK_MS);
    assert_has(player, "gold", 105);
}
END_TEST

START_TEST(of_two_who_use_a_thing_at_once_only_one_finds_it_there)
{
    theatre_write("well", "function on_start() zone:place('crumbs', zone, {on_use = "
                          "function(self, player) self:remove() print('found') end}) end");
    Player *first = theatre_open(), *second = stage_enter(NULL);
    stage_run(TICK_MS);
    assert_reason(do_interact(first, theatre_find("crumbs")), NONE);
    assert_reason(do_interact(second, theatre_find("crumbs")), NONE);
    stage_run(500);
    assert_printed("found");
}
END_TEST

START_TEST(the_dead_are_asked_nothing)
{
    theatre_write("hall", "function on_death(self, player) player:ask('Again?') end");
    Player *player = theatre_open();
    combat_strike(world, theatre_find("goblin"), stage_skill("bite"), (Range){500, 500},
                  &player->body);
    stage_run(TICK_MS);
    assert_printed("");
    ck_assert_str_eq(theatre_shown(player), "");
}
END_TEST

START_TEST(one_who_has_gone_says_nothing_and_ends_the_task_that_asks)
{
    Player *player = theatre_try("local guest = zone:spawn('visitor', zone) guest:remove() "
                                 "guest:tell(player, 'Hello') guest:notify(player, 'Psst') "
                                 "print('told') guest:ask(player, 'Well?') print('asked')");
    assert_printed("told");
    ck_assert_str_eq(theatre_shown(player), "");
}
END_TEST

START_TEST(one_who_is_spawned_in_a_gateway_stands_beside_it)
{
    theatre_try("local gate = zone:find('vault') gate:signal(true) wait(100) player:travel(gate) "
                "print(zone:is_open(player), zone:spawn('visitor', player):distance(gate))");
    stage_run(500);
    assert_printed("true 1");
}
END_TEST

START_TEST(a_reload_keeps_only_saved_variables)
{
    Player *player =
        theatre_try("print(mark, zone.saved.n, player.saved.n, zone:find('crumbs'))\n"
                    "mark, zone.saved.n, player.saved.n = 1, 2, 3 zone:place('crumbs', zone)\n"
                    "wait(1000) print('late')");
    variables_set(&player->variables, "gone:n", "4");
    stage_run(500);
    player = theatre_reload();
    stage_run(900);
    assert_printed("nil nil nil nil|nil 2 3 nil");
    ck_assert_str_eq(variables_get(&player->variables, "gone:n"), "4");
    ck_assert(world->has_unsaved_variables);
}
END_TEST

START_TEST(a_stopped_script_leaves_its_npc_as_usual_and_nothing_behind)
{
    theatre_write("baker", "function on_talk(self) zone:spawn('visitor', self) after(200, print) "
                           "wait(0) error('oops') end");
    Player *player = theatre_open();
    theatre_approach(player, "baker");
    assert_fault("baker.lua:1: oops");
    ck_assert_ptr_null(theatre_find("visitor"));
    theatre_approach(player, "baker");
    ck_assert_str_eq(stage_last_line(), "Good day.");
    ck_assert_str_eq(theatre_printed(), "");
}
END_TEST

START_TEST(a_script_can_begin_and_further_a_quest_that_nothing_else_can)
{
    theatre_write_file(
        "quests.json",
        "{\"errand\": {\"name\": \"Errand\", \"requires\": {\"flag\": \"trusted\"}, \"stages\": ["
        "{\"name\": \"fetch\", \"journal\": \"Fetch.\", \"goals\": [{\"do\": \"have\", \"item\": "
        "\"bread\"}]}]}}");
    Player *player = theatre_try(
        "print(player:start_quest('errand'), player:flag('trusted')) player:set_flag('trusted')\n"
        "print(player:start_quest('errand'), player:quest('errand'))\n"
        "player:give({bread = 1}) wait(100) print(player:quest('errand'))\n"
        "player:travel(zone:find('desk'))");
    stage_run(500);
    assert_printed("false false|true active fetch|done nil");
    assert_at(player, 10, 4);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, theatre_close);
    tcase_add_test(tests, a_zone_makes_no_lua_state_until_a_script_has_to_run);
    tcase_add_test(tests, a_crowd_with_no_on_start_needs_no_tasks);
    tcase_add_test(tests, areas_and_zones_hear_who_comes_and_goes);
    tcase_add_test(tests, a_monster_hears_of_its_death_and_starts_anew);
    tcase_add_test(tests, a_zone_hears_of_a_players_death);
    tcase_add_test(tests, a_spawned_monster_gives_its_spoils_and_stays_dead);
    tcase_add_test(tests, signals_are_heard_read_and_sent);
    tcase_add_test(tests, a_timer_repeats_until_it_is_stopped);
    tcase_add_test(tests, no_time_passes_while_the_zone_is_paused_or_empty);
    tcase_add_test(tests, a_conversation_goes_on_with_each_answer);
    tcase_add_loop_test(tests, a_question_ends_with_its_conversation_its_player_or_a_reload, 0, 4);
    tcase_add_test(tests, telling_does_not_break_into_a_question);
    tcase_add_test(tests, a_task_ends_quietly_with_its_player);
    tcase_add_test(tests, goods_move_all_together_or_not_at_all);
    tcase_add_test(tests, an_item_that_has_left_the_bag_is_not_used_again);
    tcase_add_test(tests, of_two_who_use_a_thing_at_once_only_one_finds_it_there);
    tcase_add_test(tests, the_dead_are_asked_nothing);
    tcase_add_test(tests, one_who_has_gone_says_nothing_and_ends_the_task_that_asks);
    tcase_add_test(tests, one_who_is_spawned_in_a_gateway_stands_beside_it);
    tcase_add_test(tests, a_reload_keeps_only_saved_variables);
    tcase_add_test(tests, a_stopped_script_leaves_its_npc_as_usual_and_nothing_behind);
    tcase_add_test(tests, a_script_can_begin_and_further_a_quest_that_nothing_else_can);
}
