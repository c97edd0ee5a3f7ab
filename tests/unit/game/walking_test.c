#include "game/stage.h"
#include "game/walking.h"

START_TEST(walls_water_and_the_edge_stop_a_step_but_players_do_not)
{
    STAGE(".#.", "~@.");
    Player *ada = stage_player((Tile){1, 1});
    stage_player((Tile){2, 1});
    assert_reason(do_step(ada, DIR_UP), BLOCKED);
    assert_reason(do_step(ada, DIR_LEFT), BLOCKED);
    assert_reason(do_step(ada, DIR_DOWN), BLOCKED);
    assert_reason(do_step(ada, DIR_COUNT), UNKNOWN_COMMAND);
    assert_reason(do_step(ada, DIR_RIGHT), NONE);
    assert_at(ada, 2, 1);
}
END_TEST

START_TEST(steps_at_ten_times_the_rate_go_no_faster)
{
    STAGE("@.");
    Player *ada = stage_player((Tile){0, 0});
    int taken = 0;
    for (int ms = 0; ms < 10000; ms += TICK_MS) {
        for (int i = 0; i < 3; i++)
            taken += do_step(ada, ada->body.tile.x ? DIR_LEFT : DIR_RIGHT) == REASON(NONE);
        stage_run(TICK_MS);
    }
    ck_assert_int_eq(taken, (10000 + STEP_SLACK_MS) / STEP_MS);
}
END_TEST

START_TEST(mixing_steps_with_walks_goes_no_faster)
{
    STAGE("@...........................................................");
    Player *ada = stage_player((Tile){0, 0});
    for (int ms = 0; ms < 4000; ms += TICK_MS) {
        do_step(ada, DIR_RIGHT);
        do_walk_to(ada, (Tile){59, 0});
        stage_run(TICK_MS);
    }
    ck_assert_int_eq(ada->body.tile.x, (4000 + STEP_SLACK_MS) / STEP_MS);
}
END_TEST

START_TEST(a_walk_takes_the_shortest_way_at_a_step_each_200_ms)
{
    STAGE("@#.", ".#.", "...");
    Player *ada = stage_player((Tile){0, 0});
    assert_reason(do_walk_to(ada, (Tile){2, 0}), NONE);
    stage_run(5 * (int64_t)STEP_MS);
    assert_at(ada, 2, 1);
    stage_run(TICK_MS);
    assert_at(ada, 2, 0);
}
END_TEST

START_TEST(a_step_ends_a_walk)
{
    STAGE("@....", ".....");
    Player *ada = stage_player((Tile){0, 0});
    do_walk_to(ada, (Tile){4, 0});
    stage_run(STEP_MS);
    do_step(ada, DIR_DOWN);
    stage_run(2000);
    assert_at(ada, 1, 1);
}
END_TEST

START_TEST(a_click_on_a_wall_leads_up_to_it_and_one_far_beyond_is_refused)
{
    STAGE("@..#.....");
    Player *ada = stage_player((Tile){0, 0});
    assert_reason(do_walk_to(ada, (Tile){8, 0}), NO_PATH);
    assert_reason(do_walk_to(ada, (Tile){-1, 1 << 30}), NO_PATH);
    assert_reason(do_walk_to(ada, (Tile){3, 0}), NONE);
    stage_run(1000);
    assert_at(ada, 2, 0);
}
END_TEST

START_TEST(a_portal_gives_a_destination_and_ends_commands)
{
    STAGE("@>.");
    Player *ada = stage_player((Tile){0, 0});
    do_walk_to(ada, (Tile){2, 0});
    stage_run(1000);
    assert_at(ada, 1, 0);
    ck_assert_str_eq(ada->destination.zone->key, "arena:yard");
    assert_reason(do_step(ada, DIR_LEFT), NOT_IN_WORLD);
}
END_TEST

START_TEST(a_walk_goes_round_a_portal_that_is_not_its_goal)
{
    STAGE("@>.", "...");
    Player *ada = stage_player((Tile){0, 0});
    do_walk_to(ada, (Tile){2, 0});
    stage_run(1000);
    assert_at(ada, 2, 0);
    ck_assert_ptr_null(ada->destination.zone);
}
END_TEST

START_TEST(a_paused_world_allows_only_walking_and_chat)
{
    STAGE("w@.>");
    Player *ada = stage_player((Tile){1, 0});
    game_set_paused(world, true);
    stage_run(5000);
    ck_assert_int_eq(ada->body.health, 100);
    assert_reason(do_attack(ada, &stage_npc(0)->body), PAUSED);
    assert_reason(do_say(ada, PB__CHANNEL__NEARBY, "hello"), NONE);
    assert_reason(do_step(ada, DIR_RIGHT), NONE);
    assert_reason(do_step(ada, DIR_RIGHT), PAUSED);

    game_set_paused(world, false);
    stage_run(2000);
    ck_assert_int_lt(ada->body.health, 100);
}
END_TEST

START_TEST(running_away_goes_on_when_the_target_gives_up)
{
    STAGE("g..@..........................");
    Player *ada = stage_player((Tile){3, 0});
    do_equip(ada, "bow");
    do_skill(ada, "shoot", &stage_npc(0)->body);
    stage_run((int64_t)_i * 100);
    do_walk_to(ada, (Tile){29, 0});
    stage_run(6000);
    assert_at(ada, 29, 0);
}
END_TEST

START_TEST(a_walk_goes_round_a_gate_that_shuts_ahead)
{
    STAGE("@..+.", //
          ".###.", //
          ".....");
    Player *ada = stage_player((Tile){0, 0});
    do_walk_to(ada, (Tile){4, 0});
    stage_run(TICK_MS);
    assert_at(ada, 1, 0);
    grid_set_gate(world->grid, (Tile){3, 0}, CELL_WALL);
    stage_run(3000);
    assert_at(ada, 4, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_test(tests, a_walk_goes_round_a_gate_that_shuts_ahead);
    tcase_add_test(tests, walls_water_and_the_edge_stop_a_step_but_players_do_not);
    tcase_add_test(tests, steps_at_ten_times_the_rate_go_no_faster);
    tcase_add_test(tests, mixing_steps_with_walks_goes_no_faster);
    tcase_add_test(tests, a_walk_takes_the_shortest_way_at_a_step_each_200_ms);
    tcase_add_test(tests, a_step_ends_a_walk);
    tcase_add_test(tests, a_click_on_a_wall_leads_up_to_it_and_one_far_beyond_is_refused);
    tcase_add_test(tests, a_portal_gives_a_destination_and_ends_commands);
    tcase_add_test(tests, a_walk_goes_round_a_portal_that_is_not_its_goal);
    tcase_add_test(tests, a_paused_world_allows_only_walking_and_chat);
    tcase_add_loop_test(tests, running_away_goes_on_when_the_target_gives_up, 0, 10);
}
