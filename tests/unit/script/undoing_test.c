/* Nothing of value is lost or doubled by a script that fails, or by a hook that is never called. */
#include "script/theatre.h"

static const char *const FAILURES[] = {
    "error('oops')",
    "while true do end",
    "local text = ('x'):rep(100000)",
    "player.saved.list = {}",
};

START_TEST(a_fault_undoes_all_of_value_since_the_last_wait)
{
    theatre_write_file("quests.json",
                       "{\"errand\": {\"name\": \"Errand\", \"gives\": {\"gold\": 9, \"flag\": "
                       "\"sent\"}, \"stages\": [{\"name\": \"fetch\", \"journal\": \"Fetch.\", "
                       "\"goals\": [{\"do\": \"have\", \"item\": \"bread\", \"count\": 9}]}]}}");
    char *source = mem_format("function on_use(self, player)\n"
                              "  player:give({bread = 1}) player.saved.a, zone.saved.a = 1, 1\n"
                              "  wait(0)\n"
                              "  player.saved.a, zone.saved.b = 2, 2\n"
                              "  player.saved.a, zone.saved.a = 3, nil\n"
                              "  for _, each in ipairs(zone:players()) do\n"
                              "    each:exchange({gold = 30}, {bread = 5})\n"
                              "    each:add_experience(500) each:start_quest('errand')\n"
                              "  end\n"
                              "  %s\n"
                              "  player.saved.paid = true\n"
                              "end",
                              FAILURES[_i]);
    theatre_write("well", source);
    free(source);
    theatre_write("baker", "function on_talk(self, player) print(player.saved.a, zone.saved.a, "
                           "zone.saved.b, player:flag('sent'), (player:quest('errand'))) end");
    Player *player = theatre_open(), *other = stage_enter(NULL);
    stage_commit(player);
    int64_t ledger_gold = stage_ledger(player, "gold");
    theatre_approach(player, "well");
    assert_fault("well.lua:10");

    assert_has(player, "gold", 100);
    assert_has(player, "built:bread", 1);
    assert_has(other, "built:bread", 0);
    ck_assert_int_eq(player->experience + other->experience, 0);
    ck_assert_int_eq(stage_ledger(player, "gold"), ledger_gold);
    ck_assert_int_eq(stage_ledger(player, "built:bread"), 1);
    ck_assert_uint_eq(stage_commit(player)->n_receipts, 1);
    theatre_approach(player, "baker");
    ck_assert_str_eq(theatre_printed(), "1 1 nil false unstarted");
}
END_TEST

START_TEST(a_fault_leaves_what_another_script_did_in_that_tick)
{
    theatre_write("well", "function on_start() wait(100) zone:players()[1]:give({gold = 1}) end");
    Player *player = theatre_try("wait(100) player:give({gold = 20}) error('oops')");
    stage_run(500);
    assert_fault("oops");
    assert_has(player, "gold", 101);
}
END_TEST

/* With three whistles, each of which is used up. */
static Player *open_with_whistles(const char *source)
{
    theatre_write("whistle", source);
    theatre_write_file("items.json",
                       "{\"whistle\": {\"name\": \"Whistle\", \"stack\": 2, \"use\": {\"health\": "
                       "5}, \"script\": \"scripts/whistle.lua\"}}");
    Player *player = theatre_open();
    stage_give(player, "built:whistle", 3);
    return player;
}

static const char PAYS[] = "function on_use(key, player) player:give({gold = 5}) "
                           "print(player:count(key)) end";

static void blow(Player *player)
{
    assert_reason(do_use(player, in_bag("built:whistle", 1)), NONE);
}

START_TEST(an_item_is_used_up_as_its_hook_begins)
{
    Player *player = open_with_whistles(PAYS);
    player->body.health = 1;
    blow(player);
    do_use(player, in_bag("built:whistle", 1));
    stage_run(TICK_MS);
    assert_printed("2");
    assert_has(player, "gold", 105);
    ck_assert_int_eq(player->body.health, 6);
}
END_TEST

START_TEST(an_item_is_kept_if_its_script_fails_or_has_been_stopped)
{
    Player *player = open_with_whistles("function on_use() error('oops') end");
    for (int i = 0; i < 2; i++) {
        blow(player);
        stage_run(2000);
        assert_has(player, "built:whistle", 3);
    }
    assert_reason(stage_last_refusal(), NOTHING_HAPPENS);
}
END_TEST

START_TEST(an_item_is_kept_by_one_who_leaves_before_its_hook)
{
    Player *player = open_with_whistles(PAYS);
    blow(player);
    player = stage_enter(stage_save_and_exit(player));
    stage_run(500);
    assert_has(player, "built:whistle", 3);
    assert_has(player, "gold", 100);
}
END_TEST

START_TEST(an_item_is_kept_by_one_who_dies_before_its_hook)
{
    Player *player = open_with_whistles(PAYS);
    blow(player);
    player->body.health = 0;
    stage_run(TICK_MS);
    assert_has(player, "built:whistle", 3);
    ck_assert_int_eq(player->body.health, 0);
}
END_TEST

START_TEST(a_module_that_was_cut_short_is_run_afresh_for_the_next_script)
{
    theatre_write("rules", "for i = 1, 100000 do end return 7");
    theatre_write("well", "function on_use() for i = 1, 150000 do end "
                          "require('scripts/rules.lua') end");
    theatre_write("baker", "function on_talk() print(require('scripts/rules.lua')) end");
    Player *player = theatre_open();
    theatre_approach(player, "well");
    assert_fault("well.lua is stopped");
    theatre_approach(player, "baker");
    ck_assert_str_eq(theatre_printed(), "7");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, theatre_close);
    tcase_add_loop_test(tests, a_fault_undoes_all_of_value_since_the_last_wait, 0,
                        COUNT_OF(FAILURES));
    tcase_add_test(tests, a_fault_leaves_what_another_script_did_in_that_tick);
    tcase_add_test(tests, an_item_is_used_up_as_its_hook_begins);
    tcase_add_test(tests, an_item_is_kept_if_its_script_fails_or_has_been_stopped);
    tcase_add_test(tests, an_item_is_kept_by_one_who_leaves_before_its_hook);
    tcase_add_test(tests, an_item_is_kept_by_one_who_dies_before_its_hook);
    tcase_add_test(tests, a_module_that_was_cut_short_is_run_afresh_for_the_next_script);
}
