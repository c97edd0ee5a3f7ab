#include "game/gates.h"

#include "game/puzzle.h"
#include "grid/sight.h"

static const Tile WEST = {0, 1}, EAST = {6, 1};

START_TEST(a_gate_changes_paths_and_sight_in_the_tick_that_it_shuts)
{
    PUZZLE(7, 3, _i ? "bars 3,0,1,3 alias=g" : "gate 3,0,1,3 alias=g");
    Player *ada = stage_player(WEST);
    puzzle_send("g", true);
    ck_assert(sight_is_clear(world->grid, WEST, EAST));
    assert_reason(do_walk_to(ada, EAST), NONE);
    puzzle_send("g", false);
    ck_assert(!grid_connects(world->grid, WEST, EAST));
    ck_assert_int_eq(sight_is_clear(world->grid, WEST, EAST), _i);
    stage_run(2000);
    assert_reason(stage_last_refusal(), NO_PATH);
    ck_assert_int_lt(ada->body.tile.x, 3);
}
END_TEST

START_TEST(it_sends_each_back_the_way_that_they_came)
{
    PUZZLE(7, 3, "gate 3,0,1,3 alias=g", "monster/arena:dummy 5,2");
    puzzle_send("g", true);
    Player *ada = stage_player((Tile){2, 0}), *bo = stage_player((Tile){4, 1});
    do_step(ada, DIR_RIGHT);
    do_step(bo, DIR_LEFT);
    world_jump(world, &stage_npc(0)->body, (Tile){3, 2});
    puzzle_send("g", false);
    assert_at(ada, 2, 0);
    assert_at(bo, 4, 1);
    ck_assert(grid_is_open(world->grid, stage_npc(0)->body.tile));
}
END_TEST

START_TEST(a_thick_gate_clears_its_drops_and_players_by_the_nearest_side)
{
    PUZZLE(9, 1, "gate 2,0,5,1 alias=g");
    puzzle_send("g", true);
    Player *ada = stage_player((Tile){2, 0});
    assert_reason(do_drop(ada, in_bag("bow", 1)), NONE);
    world_jump(world, &ada->body, (Tile){5, 0});
    puzzle_send("g", false);
    assert_at(ada, 7, 0);
    assert_at(stage_drop("bow"), 1, 0);
}
END_TEST

START_TEST(one_who_logs_in_on_a_shut_gate_is_moved_off)
{
    PUZZLE(7, 1, "gate 3,0 alias=g");
    puzzle_send("g", true);
    Player *ada = stage_player((Tile){4, 0});
    do_step(ada, DIR_LEFT);
    Pb__SavedCharacter *saved = stage_save_and_exit(ada);
    puzzle_send("g", false);
    ada = stage_enter(saved);
    assert_at(ada, 4, 0);
}
END_TEST

START_TEST(a_reload_moves_nobody_off_a_held_gate_and_everybody_off_a_new_one)
{
    PUZZLE(7, 1, "plate 1,0 links=g", "gate 3,0 alias=g");
    stage_player((Tile){1, 0});
    stage_run(TICK_MS);
    stage_player((Tile){3, 0});
    do_step(stage_player((Tile){6, 0}), DIR_LEFT);

    PUZZLE(7, 1, "gate 5,0 alias=new", "gate 3,0 alias=g", "plate 1,0 links=g");
    stage_run(TICK_MS);
    assert_at(puzzle_player(1), 3, 0);
    assert_at(puzzle_player(2), 6, 0);
    game_exit(world, puzzle_player(0));
    stage_run(TICK_MS);
    ck_assert(!puzzle_is_on("g"));
}
END_TEST

START_TEST(one_left_behind_is_told_and_may_go_back_to_the_spawn)
{
    PUZZLE(7, 1, _i ? "plate 1,0 links=g,d" : "plate 1,0 links=g", "delay 0,0 alias=d links=g",
           "gate 3,0 alias=g");
    Player *ada = stage_player((Tile){1, 0}), *bo = stage_player((Tile){5, 0});
    stage_run(2000);
    assert_reason(do_respawn(bo), NOT_DEAD);
    game_exit(world, ada);
    stage_run(TICK_MS + _i * 1000);
    assert_reason(stage_last_refusal(), SHUT_IN);
    bo->combat_ends_ms = world->now_ms + TICK_MS;
    assert_reason(do_respawn(bo), NOT_READY);
    stage_run(TICK_MS);
    assert_reason(do_respawn(bo), NONE);
    assert_at(bo, 0, 0);
}
END_TEST

START_TEST(neither_a_portal_at_hand_nor_a_plain_wall_is_being_shut_in)
{
    PUZZLE(9, 1, "gate 2,0 alias=g", "portal/ 4,0 zone=arena:yard", "collision/ 6,0");
    assert_reason(do_respawn(stage_player((Tile){3, 0})), NOT_DEAD);
    assert_reason(do_respawn(stage_player((Tile){8, 0})), NOT_DEAD);
}
END_TEST

START_TEST(no_monster_has_its_home_on_a_gate)
{
    PUZZLE(7, 1, "gate 3,0 alias=g", "monster/arena:rat 2,0,3,1 count=2");
    ck_assert(stage_npc(0)->post.x != 3 && stage_npc(1)->post.x != 3);
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_loop_test(tests, a_gate_changes_paths_and_sight_in_the_tick_that_it_shuts, 0, 2);
    tcase_add_test(tests, it_sends_each_back_the_way_that_they_came);
    tcase_add_test(tests, a_thick_gate_clears_its_drops_and_players_by_the_nearest_side);
    tcase_add_test(tests, one_who_logs_in_on_a_shut_gate_is_moved_off);
    tcase_add_test(tests, a_reload_moves_nobody_off_a_held_gate_and_everybody_off_a_new_one);
    tcase_add_loop_test(tests, one_left_behind_is_told_and_may_go_back_to_the_spawn, 0, 2);
    tcase_add_test(tests, neither_a_portal_at_hand_nor_a_plain_wall_is_being_shut_in);
    tcase_add_test(tests, no_monster_has_its_home_on_a_gate);
}
