#include "game/combat.h"
#include "game/stage.h"
#include "limit.h"

static bool is_fighting(size_t index)
{
    return stage_npc(index)->state == NPC_FIGHTING;
}

START_TEST(a_call_brings_the_allies_who_hear_it_and_spreads_no_further)
{
    STAGE("@u.cd.u", //
          ".#.....", //
          ".u.....");
    do_skill(stage_enter(NULL), "cut", &stage_npc(0)->body);
    stage_run(5000);
    ck_assert_int_eq(SEEN(CALLED), 1);
    ck_assert(is_fighting(2));
    ck_assert_int_eq(SEEN(NOTICED), 2);
}
END_TEST

START_TEST(only_the_nearest_few_answer_and_they_call_nobody)
{
    STAGE("@uuuuuu");
    do_skill(stage_enter(NULL), "cut", &stage_npc(0)->body);
    stage_run(5000);
    for (size_t i = 0; i < 6; i++)
        ck_assert_int_eq(is_fighting(i), i <= (size_t)limit("Monsters that answer a call", 0));
}
END_TEST

START_TEST(an_ally_that_could_not_get_at_the_player_stays_put)
{
    STAGE("@u~u");
    do_skill(stage_enter(NULL), "cut", &stage_npc(0)->body);
    stage_run(2000);
    ck_assert_int_eq(SEEN(CALLED), 0);
    ck_assert(!is_fighting(1));
}
END_TEST

START_TEST(a_healer_tends_the_worst_hurt_ally_and_neither_a_stranger_nor_a_player)
{
    STAGE("d..n..d", //
          "c.....@");
    Player *ada = stage_player((Tile){0, 0});
    ada->body.health = 50;
    stage_npc(0)->body.health = 500;
    stage_npc(1)->body.health = 100;
    stage_npc(2)->body.health = 600;
    stage_npc(3)->body.health = 10;
    ada->combat_ends_ms = NEVER;
    stage_run(2500);
    ck_assert_int_eq(stage_npc(0)->body.health, 550);
    ck_assert_int_eq(SEEN(HEALED), 1);
}
END_TEST

START_TEST(a_healer_wastes_nothing_on_a_scratch)
{
    STAGE("d.n.@");
    stage_enter(NULL);
    stage_npc(0)->body.health = 900;
    stage_run(5000);
    ck_assert_int_eq(SEEN(USED), 0);
}
END_TEST

static void run_until_at(const Npc *npc, Tile tile)
{
    for (int ms = 0; !tile_equal(npc->body.tile, tile); ms += TICK_MS) {
        if (ms > 30000)
            ck_abort_msg("never reached %d,%d", tile.x, tile.y);
        stage_run(TICK_MS);
    }
}

START_TEST(a_patrol_walks_its_stops_in_turn_from_the_nearest)
{
    STAGE("1.......2", //
          ".#######g", //
          "4.......3");
    static const Tile STOPS[] = {{8, 0}, {8, 2}, {0, 2}, {0, 0}};
    for (size_t i = 0; i < 3 * COUNT_OF(STOPS); i++) {
        run_until_at(stage_npc(0), STOPS[i % COUNT_OF(STOPS)]);
        ck_assert_uint_eq(stage_npc(0)->next_stop, (i + 1) % COUNT_OF(STOPS));
    }
}
END_TEST

START_TEST(a_patrol_fights_within_its_leash_of_where_it_left_its_beat_and_then_walks_on)
{
    STAGE("1g.........................2", //
          "###################.########", //
          "@...........................");
    Npc *guard = stage_npc(0);
    run_until_at(guard, (Tile){18, 0});
    Player *ada = stage_player((Tile){19, 1});
    stage_run(1500);
    ck_assert_int_lt(ada->body.health, 100);

    Tile post = guard->post;
    do_walk_to(ada, (Tile){0, 2});
    while (!SEEN(GAVE_UP)) {
        stage_run(TICK_MS);
        ck_assert_int_le(tile_distance(guard->body.tile, post), 8);
    }
    run_until_at(guard, post);
    run_until_at(guard, (Tile){27, 0});
    ck_assert_int_eq(guard->next_stop, 1);
}
END_TEST

START_TEST(a_patrol_passes_over_a_stop_that_a_gate_has_shut_off)
{
    STAGE("3..g1.+.2");
    run_until_at(stage_npc(0), (Tile){5, 0});
    grid_set_gate(world->grid, (Tile){6, 0}, CELL_WALL);
    run_until_at(stage_npc(0), (Tile){0, 0});
    grid_set_gate(world->grid, (Tile){6, 0}, 0);
    run_until_at(stage_npc(0), (Tile){8, 0});
}
END_TEST

START_TEST(a_patrol_that_has_searched_in_vain_learns_anew_further_on)
{
    STAGE("1g..............2", //
          "~~~~~~~~~~~~~~~~.", //
          "@................");
    Player *ada = stage_enter(NULL);
    while (!stage_npc(0)->territory)
        stage_run(TICK_MS);
    world_jump(world, &ada->body, (Tile){13, 2});
    stage_run(12000);
    ck_assert_int_lt(ada->body.health, 100);
}
END_TEST

START_TEST(a_patrol_walks_on_after_a_reload_and_comes_back_to_life_at_home)
{
    STAGE("1r.........2", "@...........");
    run_until_at(stage_npc(0), (Tile){4, 0});
    RESTAGE("1r.........2", "@...........");
    Npc *rat = stage_npc(0);
    assert_at(rat, 4, 0);
    run_until_at(rat, (Tile){5, 0});
    ck_assert_int_eq(rat->next_stop, 1);

    do_skill(stage_player((Tile){5, 1}), "cut", &rat->body);
    stage_run(5100);
    assert_at(rat, 1, 0);
    ck_assert(tile_equal(rat->post, rat->body.tile));
}
END_TEST

START_TEST(a_pause_does_not_wear_out_a_monsters_patience)
{
    STAGE("p...@");
    Player *ada = stage_enter(NULL);
    combat_afflict(world, &stage_npc(0)->body, &(EffectDef){.damage = 1}, &ada->body);
    game_set_paused(world, true);
    stage_run(15000);
    game_set_paused(world, false);
    stage_run(1000);
    ck_assert_int_eq(SEEN(GAVE_UP), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_test(tests, a_call_brings_the_allies_who_hear_it_and_spreads_no_further);
    tcase_add_test(tests, only_the_nearest_few_answer_and_they_call_nobody);
    tcase_add_test(tests, an_ally_that_could_not_get_at_the_player_stays_put);
    tcase_add_test(tests, a_healer_tends_the_worst_hurt_ally_and_neither_a_stranger_nor_a_player);
    tcase_add_test(tests, a_healer_wastes_nothing_on_a_scratch);
    tcase_add_test(tests, a_patrol_walks_its_stops_in_turn_from_the_nearest);
    tcase_add_test(tests,
                   a_patrol_fights_within_its_leash_of_where_it_left_its_beat_and_then_walks_on);
    tcase_add_test(tests, a_patrol_passes_over_a_stop_that_a_gate_has_shut_off);
    tcase_add_test(tests, a_patrol_that_has_searched_in_vain_learns_anew_further_on);
    tcase_add_test(tests, a_patrol_walks_on_after_a_reload_and_comes_back_to_life_at_home);
    tcase_add_test(tests, a_pause_does_not_wear_out_a_monsters_patience);
}
