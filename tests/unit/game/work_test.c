#include "game/stage.h"
#include "game/work.h"

static Player *ada;
static Entity *lode, *jewels;

static void enter(void)
{
    STAGE("@l.....f", "j......d");
    ada = stage_player((Tile){0, 0});
    lode = &stage_spot(0)->body;
    jewels = &stage_spot(2)->body;
}

START_TEST(a_resource_takes_a_tool_and_time_runs_out_and_grows_back)
{
    assert_reason(do_interact(ada, lode), NO_TOOL_TO_GATHER);
    stage_give(ada, "pick", 1);
    assert_reason(do_interact(ada, lode), NONE);
    stage_run(1000);
    assert_has(ada, "ore", 0);
    stage_run(TICK_MS);
    assert_has(ada, "ore", 1);

    stage_run(2000);
    assert_has(ada, "ore", 3);
    ck_assert(!is_working(ada));
    stage_run(5000 - TICK_MS);
    assert_reason(do_interact(ada, lode), SPENT);
    stage_run(TICK_MS);
    assert_reason(do_interact(ada, lode), NONE);
}
END_TEST

START_TEST(the_best_tool_counts_and_practice_opens_better_resources)
{
    assert_reason(do_interact(ada, jewels), UNSKILLED_TO_GATHER);
    stage_give(ada, "pick", 1);
    stage_give(ada, "fine_pick", 1);
    do_interact(ada, lode);
    stage_run(1500 + TICK_MS);
    assert_has(ada, "ore", 3);
    ada = stage_enter(stage_save_and_exit(ada));
    assert_reason(do_interact(ada, jewels), NONE);
}
END_TEST

START_TEST(two_at_one_resource_share_its_uses)
{
    Player *bo = stage_player((Tile){0, 0});
    stage_give(ada, "pick", 1);
    stage_give(bo, "pick", 1);
    do_interact(ada, lode);
    do_interact(bo, lode);
    stage_run(4000);
    ck_assert_int_eq(stage_ledger(ada, "ore") + stage_ledger(bo, "ore"), 3);
    assert_reason(stage_last_refusal(), SPENT);
}
END_TEST

START_TEST(ore_becomes_ingots_and_ingots_a_blade)
{
    stage_give(ada, "ore", 5);
    stage_give(ada, "pebble", 1);
    assert_reason(do_craft(ada, "blade", 1), UNSKILLED_TO_CRAFT);
    assert_reason(do_craft(ada, "ingot", CRAFT_ROUNDS_MAX), NONE);
    stage_run(5000);
    assert_at(ada, 5, 0);
    assert_has(ada, "ingot", 2);
    assert_has(ada, "ore", 1);
    assert_reason(stage_last_refusal(), NO_INPUTS);

    assert_reason(do_craft(ada, "blade", 1), NO_TOOL_TO_CRAFT);
    stage_give(ada, "hammer", 1);
    assert_reason(do_craft(ada, "blade", 1), NONE);
    stage_run(1100);
    assert_has(ada, "blade", 1);
    ck_assert_int_eq(stage_ledger(ada, "ingot"), 0);
}
END_TEST

START_TEST(a_craft_stops_after_the_count_asked_for)
{
    stage_give(ada, "herb", 20);
    do_craft(ada, "potion", 3);
    stage_run(5000);
    assert_has(ada, "potion", 3);
    assert_reason(stage_last_refusal(), NONE);
}
END_TEST

START_TEST(an_interruption_costs_nothing)
{
    world_jump(world, &ada->body, (Tile){6, 1});
    stage_give(ada, "ore", 2);
    if (_i == 0)
        do_skill(ada, "cut", &stage_npc(0)->body);
    assert_reason(do_craft(ada, "ingot", 1), NONE);
    stage_run(900);
    if (_i == 0)
        assert_reason(stage_last_refusal(), INTERRUPTED);
    else if (_i == 1)
        do_step(ada, DIR_UP);
    else if (_i == 2)
        ada = stage_enter(stage_save_and_exit(ada));
    else
        game_set_paused(world, true);
    stage_run(2000);
    ck_assert(!is_working(ada));
    assert_has(ada, "ore", 2);
    assert_has(ada, "ingot", 0);
}
END_TEST

START_TEST(inputs_that_leave_the_bag_meanwhile_make_nothing)
{
    stage_give(ada, "herb", 2);
    do_craft(ada, "potion", 1);
    do_drop(ada, in_bag("herb", 1));
    stage_run(1000);
    assert_has(ada, "potion", 0);
    assert_has(ada, "herb", 1);
}
END_TEST

START_TEST(in_a_full_bag_the_output_takes_its_inputs_place_or_they_are_kept)
{
    stage_give(ada, "herb", 2 + _i);
    stage_fill_bag(ada);
    ck_assert_int_eq(do_craft(ada, "potion", 1), _i ? REASON(NO_ROOM) : REASON(NONE));
    stage_run(1000);
    assert_has(ada, "potion", _i ? 0 : 1);
    assert_has(ada, "herb", _i ? 3 : 0);
}
END_TEST

START_TEST(crafting_at_ten_times_the_rate_is_no_faster_and_no_slower)
{
    world_jump(world, &ada->body, (Tile){6, 0});
    stage_give(ada, "ore", 100);
    for (int ms = 0; ms <= 10000; ms += 100) {
        do_craft(ada, "ingot", 2);
        stage_run(100);
    }
    assert_has(ada, "ingot", 10);
}
END_TEST

START_TEST(a_station_out_of_view_is_named)
{
    stage_give(ada, "ore", 2);
    world_vanish(world, &stage_spot(1)->body);
    assert_reason(do_craft(ada, "ingot", 1), NO_STATION);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter, stage_close);
    tcase_add_test(tests, a_resource_takes_a_tool_and_time_runs_out_and_grows_back);
    tcase_add_test(tests, the_best_tool_counts_and_practice_opens_better_resources);
    tcase_add_test(tests, two_at_one_resource_share_its_uses);
    tcase_add_test(tests, ore_becomes_ingots_and_ingots_a_blade);
    tcase_add_test(tests, a_craft_stops_after_the_count_asked_for);
    tcase_add_loop_test(tests, an_interruption_costs_nothing, 0, 4);
    tcase_add_test(tests, inputs_that_leave_the_bag_meanwhile_make_nothing);
    tcase_add_loop_test(tests, in_a_full_bag_the_output_takes_its_inputs_place_or_they_are_kept, 0,
                        2);
    tcase_add_test(tests, crafting_at_ten_times_the_rate_is_no_faster_and_no_slower);
    tcase_add_test(tests, a_station_out_of_view_is_named);
}
