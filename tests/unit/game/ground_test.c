#include "game/stage.h"
#include "limit.h"

static Player *ada, *bo;

static void enter(void)
{
    STAGE("@.p..", ".....");
    ada = stage_player((Tile){1, 0});
    bo = stage_player((Tile){3, 0});
}

/* Ada does the most damage, and Bo deals the last blow. */
static void kill_packrat(void)
{
    Entity *packrat = &stage_npc(0)->body;
    do_skill(ada, "cut", packrat);
    do_skill(bo, "cut", packrat);
    ck_assert_int_eq(packrat->health, 0);
    stage_run(TICK_MS);
}

static Pb__Refusal__Reason pick_up(Player *player, const char *item)
{
    Pb__Refusal__Reason reason = do_interact(player, &stage_drop(item)->body);
    stage_run(TICK_MS);
    while (player->errand.kind != ERRAND_NONE)
        stage_run(TICK_MS);
    return reason;
}

START_TEST(one_click_takes_all_of_ones_own_loot)
{
    kill_packrat();
    ck_assert(!tile_equal(stage_drop("gold")->body.tile, stage_drop("pebble")->body.tile));
    assert_reason(pick_up(ada, "gold"), NONE);
    assert_has(ada, "gold", 107);
    assert_has(ada, "pebble", 10);
    ck_assert_ptr_null(stage_drop("pebble"));
}
END_TEST

START_TEST(a_drop_is_its_earners_then_anyones_then_gone)
{
    kill_packrat();
    int64_t reserved_ms = limit("Time on the ground", 1);
    stage_run(reserved_ms - 2 * (int64_t)TICK_MS);
    assert_reason(do_interact(bo, &stage_drop("gold")->body), NOT_YOURS);
    stage_run(TICK_MS);
    assert_reason(pick_up(bo, "gold"), NONE);
    assert_has(bo, "gold", 107);
    stage_run(limit("Time on the ground", 0) - reserved_ms - 1000);
    ck_assert_ptr_nonnull(stage_drop("pebble"));
    stage_run(1000);
    ck_assert_ptr_null(stage_drop("pebble"));
}
END_TEST

START_TEST(with_room_for_3_of_10_the_rest_stays_on_the_ground)
{
    stage_give(ada, "pebble", 7);
    stage_fill_bag(ada);
    kill_packrat();
    for (int i = 0; i < 20; i++)
        pick_up(ada, "pebble");
    assert_reason(stage_last_refusal(), NO_ROOM);
    assert_has(ada, "pebble", 10);
    ck_assert_int_eq(stage_drop("pebble")->amount.count, 7);
}
END_TEST

START_TEST(two_who_reach_for_one_drop_get_one_between_them)
{
    world_jump(world, &bo->body, ada->body.tile);
    assert_reason(do_drop(ada, in_bag("bow", 1)), NONE);
    do_interact(bo, &stage_drop("bow")->body);
    do_interact(ada, &stage_drop("bow")->body);
    stage_run(TICK_MS);
    ck_assert_int_eq(stage_count(ada, POCKET_BAG, "bow") + stage_count(bo, POCKET_BAG, "bow"), 2);
    assert_reason(stage_last_refusal(), NO_TARGET);
}
END_TEST

START_TEST(nothing_is_taken_and_nothing_expires_while_saving_has_stopped)
{
    do_drop(ada, in_bag("bow", 1));
    game_set_paused(world, true);
    pick_up(ada, "bow");
    assert_reason(stage_last_refusal(), PAUSED);
    stage_run(200000);
    game_set_paused(world, false);
    pick_up(ada, "bow");
    assert_has(ada, "bow", 1);
}
END_TEST

START_TEST(a_pause_uses_up_none_of_a_drops_time)
{
    kill_packrat();
    game_set_paused(world, true);
    stage_run(_i ? 200000 : 170000);
    game_set_paused(world, false);
    stage_run(59000);
    assert_reason(do_interact(bo, &stage_drop("gold")->body), NOT_YOURS);
    stage_run(120000);
    ck_assert_ptr_nonnull(stage_drop("gold"));
    stage_run(1000);
    ck_assert_ptr_null(stage_drop("gold"));
}
END_TEST

START_TEST(a_drop_falls_where_no_player_hides_it)
{
    world_jump(world, &ada->body, (Tile){0, 1});
    do_drop(ada, in_bag("bow", 1));
    assert_at(stage_drop("bow"), 1, 1);
}
END_TEST

/* A coin at a time. Returns how many. */
static int drop_until_refused(Player *player)
{
    int dropped = 0;
    for (; do_drop(player, in_bag("gold", 1)) == REASON(NONE); dropped++)
        stage_run(100);
    return dropped;
}

START_TEST(the_ground_round_a_player_holds_only_so_much)
{
    world_jump(world, &bo->body, ada->body.tile);
    int dropped = drop_until_refused(bo);
    dropped += drop_until_refused(ada);
    ck_assert_int_eq(dropped, 4 * limit("Things dropped on a tile",
                                        0)); /* on her tile and the three beside it */
    assert_reason(do_drop(ada, in_bag("bow", 1)), GROUND_FULL);
    assert_has(ada, "bow", 1);
}
END_TEST

START_TEST(no_one_character_can_fill_the_ground)
{
    stage_give(ada, "gold", 1000);
    ck_assert_int_eq(drop_until_refused(ada), limit("Things dropped by a character", 0));
    Identity same = {ada->character, "Ada", "{}"};
    ada = game_enter(world, same, stage_save_and_exit(ada));
    assert_reason(do_drop(ada, in_bag("gold", 1)), GROUND_FULL);
    assert_reason(do_drop(bo, in_bag("bow", 1)), NONE);
    pick_up(bo, "gold");
    ck_assert_int_eq(drop_until_refused(ada), 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter, stage_close);
    tcase_add_test(tests, one_click_takes_all_of_ones_own_loot);
    tcase_add_test(tests, a_drop_is_its_earners_then_anyones_then_gone);
    tcase_add_test(tests, with_room_for_3_of_10_the_rest_stays_on_the_ground);
    tcase_add_test(tests, two_who_reach_for_one_drop_get_one_between_them);
    tcase_add_test(tests, nothing_is_taken_and_nothing_expires_while_saving_has_stopped);
    tcase_add_loop_test(tests, a_pause_uses_up_none_of_a_drops_time, 0, 2);
    tcase_add_test(tests, a_drop_falls_where_no_player_hides_it);
    tcase_add_test(tests, the_ground_round_a_player_holds_only_so_much);
    tcase_add_test(tests, no_one_character_can_fill_the_ground);
}
