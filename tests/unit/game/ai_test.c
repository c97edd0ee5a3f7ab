#include <string.h>

#include "game/ai.h"
#include "game/stage.h"

static int32_t from_home(const Npc *npc)
{
    return tile_distance(npc->body.tile, npc->placement->home);
}

START_TEST(a_monster_notices_only_what_it_sees_within_its_range)
{
    STAGE("@#w.......", "..........");
    Player *ada = stage_player((Tile){0, 0});
    stage_player((Tile){9, 0});
    stage_run(5000);
    ck_assert_int_eq(stage_npc(0)->state, NPC_IDLE);

    world_jump(world, &ada->body, (Tile){8, 0});
    stage_run(500);
    ck_assert_uint_eq(stage_npc(0)->body.target.id, ada->body.id);
}
END_TEST

START_TEST(a_monster_pulled_30_tiles_round_walls_reaches_home_and_fights_again)
{
    STAGE("w@.......#", //
          "########.#", //
          ".........#", //
          ".#########", //
          "..........", //
          "#########.", //
          "..........");
    Npc *wolf = stage_npc(0);
    Player *ada = stage_player((Tile){1, 0});
    stage_run(500);
    do_walk_to(ada, (Tile){5, 6});
    stage_run(10000);
    assert_at(wolf, 6, 6);

    game_exit(world, ada);
    stage_run(1000);
    Player *bo = stage_player(wolf->body.tile);
    assert_reason(do_skill(bo, "cut", &wolf->body), EVADED);
    stage_run(8000);
    assert_at(wolf, 0, 0);

    world_jump(world, &bo->body, (Tile){3, 0});
    stage_run(2000);
    ck_assert_int_lt(bo->body.health, 100);
}
END_TEST

START_TEST(a_monster_pulled_past_its_leash_goes_home_healed)
{
    STAGE("g@..................");
    Npc *guard = stage_npc(0);
    Player *ada = stage_player((Tile){1, 0});
    do_skill(ada, "smite", &guard->body);
    do_walk_to(ada, (Tile){19, 0});
    for (int ms = 0; ms < 8000; ms += TICK_MS) {
        stage_run(TICK_MS);
        ck_assert_int_le(from_home(guard), 8);
    }
    ck_assert_int_eq(stage_seen(PB__EVENT__KIND__GAVE_UP), 1);
    assert_at(guard, 0, 0);
    ck_assert_int_eq(guard->body.health, 1000);
}
END_TEST

START_TEST(a_chase_turns_the_other_way_round_as_soon_as_a_gate_shuts)
{
    STAGE("w...+.@", //
          ".~~~~~.", //
          ".......");
    Npc *wolf = stage_npc(0);
    Player *ada = stage_player((Tile){6, 0});
    while (wolf->body.tile.x < 1)
        stage_run(TICK_MS);
    grid_set_gate(world->grid, (Tile){4, 0}, CELL_WALL);
    stage_run(200);
    assert_at(wolf, 0, 0);
    stage_run(3000);
    assert_at(wolf, 6, 1);
    ck_assert_int_lt(ada->body.health, 100);
}
END_TEST

START_TEST(a_monster_that_a_gate_has_cut_off_from_home_is_put_back)
{
    STAGE("w.+...@");
    Npc *wolf = stage_npc(0);
    Player *ada = stage_player((Tile){6, 0});
    stage_run(3000);
    assert_at(wolf, 5, 0);

    game_exit(world, ada);
    grid_set_gate(world->grid, (Tile){2, 0}, CELL_WALL);
    stage_run(1000);
    assert_at(wolf, 0, 0);
    ck_assert_int_eq(wolf->state, NPC_IDLE);
}
END_TEST

START_TEST(a_monster_soon_works_out_a_long_way_round)
{
    STAGE("w~@", ".~.", ".~.", ".~.", ".~.", ".~.", "...");
    stage_run(400L * _i);
    Player *ada = stage_player((Tile){2, 0});
    stage_run(2800);
    ck_assert_uint_eq(stage_npc(0)->body.target.id, ada->body.id);
}
END_TEST

/* A guard that has searched in vain, since the way round is beyond its leash and the gate is shut.
 */
static Player *stage_baffled_guard(void)
{
    STAGE("g~@", ".+.", ".~.", ".~.", ".~.", ".~.", ".~.", ".~.", ".~.", ".~.", "...");
    grid_set_gate(world->grid, (Tile){1, 1}, CELL_BLOCKED);
    Player *ada = stage_player((Tile){2, 0});
    stage_run(2800);
    ck_assert_int_eq(stage_npc(0)->state, NPC_IDLE);
    ck_assert_ptr_nonnull(stage_npc(0)->territory);
    return ada;
}

static size_t count_territories(size_t monsters, const Player *player)
{
    size_t count = 0;
    for (size_t i = 0; i < monsters; i++) {
        ck_assert(ai_can_answer(world, stage_npc(i), player));
        count += stage_npc(i)->territory != NULL;
    }
    return count;
}

START_TEST(a_crowd_learns_its_territories_over_several_ticks_and_finds_its_way_meanwhile)
{
    enum { WOLVES = 20 };
    STAGE("wwwww#@", "wwwww#.", "wwwww#.", "wwwww#.", ".....#.", ".....#.", ".....#.", ".......");
    const Player *ada = stage_enter(NULL);
    ck_assert_uint_lt(count_territories(WOLVES, ada), WOLVES);
    game_settle(world);
    ck_assert_uint_eq(count_territories(WOLVES, ada), WOLVES);
}
END_TEST

START_TEST(a_monster_that_has_searched_in_vain_notices_a_player_who_comes_to_its_side)
{
    Player *ada = stage_baffled_guard();
    world_jump(world, &ada->body, (Tile){0, 5});
    stage_run(500);
    ck_assert_uint_eq(stage_npc(0)->body.target.id, ada->body.id);
}
END_TEST

START_TEST(a_monster_that_has_searched_in_vain_tries_again_when_a_gate_opens)
{
    Player *ada = stage_baffled_guard();
    grid_set_gate(world->grid, (Tile){1, 1}, 0);
    stage_run(500);
    ck_assert_uint_eq(stage_npc(0)->body.target.id, ada->body.id);
}
END_TEST

START_TEST(a_monster_that_has_searched_in_vain_tries_again_from_the_other_side)
{
    Player *ada = stage_baffled_guard();
    world_jump(world, &stage_npc(0)->body, (Tile){2, 4});
    stage_run(500);
    ck_assert_uint_eq(stage_npc(0)->body.target.id, ada->body.id);
}
END_TEST

START_TEST(a_player_beyond_the_leash_hides_no_other)
{
    STAGE("@~g~.", ".~.~.", ".~.~.", ".~...", ".~...", ".~...", ".~...", ".~...", ".~...", ".~...",
          ".....");
    stage_player((Tile){0, 0});
    Player *bo = stage_player((Tile){4, 0});
    stage_run(2800);
    ck_assert_uint_eq(stage_npc(0)->body.target.id, bo->body.id);
}
END_TEST

START_TEST(an_hour_of_wandering_stays_within_the_home_radius)
{
    STAGE("...........", "...#.......", "....s#.s...", "......#....", "s..........", "......>...@");
    int moves = 0;
    for (int ms = 0; ms < 3600000; ms += TICK_MS) {
        Tile before = stage_npc(0)->body.tile;
        stage_run(TICK_MS);
        moves += !tile_equal(before, stage_npc(0)->body.tile);
        if (max32(from_home(stage_npc(0)),
                  max32(from_home(stage_npc(1)), from_home(stage_npc(2)))) > 3)
            ck_abort_msg("strayed after %d ms", ms);
    }
    ck_assert_int_gt(moves, 5000);
}
END_TEST

START_TEST(a_monster_that_cannot_get_at_a_player_cannot_be_shot)
{
    /* Across water with no bridge, and with one that lies beyond the guard's leash. */
    STAGE("r~@~g", ".~.~.", ".~.~.", ".~.~.", ".~.~.", ".~.~.", ".~.~.", ".~.~.", ".~.~.", ".~...");
    Player *ada = stage_player((Tile){2, 0});
    do_equip(ada, "bow");
    Npc *npc = stage_npc((size_t)_i);
    assert_reason(do_skill(ada, "shoot", &npc->body), EVADED);
    assert_reason(do_attack(ada, &npc->body), NONE);
    stage_run(5000);
    ck_assert_uint_eq(ada->body.target.id, 0);
    ck_assert_int_eq(npc->body.health, npc->def->health);
    ck_assert_int_eq(npc->state, NPC_IDLE);
}
END_TEST

START_TEST(an_archer_answers_across_water_and_so_can_be_shot)
{
    STAGE("a..~@");
    Player *ada = stage_player((Tile){4, 0});
    do_equip(ada, "bow");
    assert_reason(do_skill(ada, "shoot", &stage_npc(0)->body), NONE);
    stage_run(1000);
    ck_assert_int_eq(ada->body.health, 99);
}
END_TEST

START_TEST(two_hundred_monsters_drop_a_player_who_is_walled_off)
{
    enum { SIDE = 21 };
    static char rows[SIDE][SIDE + 1];
    const char *map[SIDE + 1] = {0};
    for (int y = 0; y < SIDE; y++)
        map[y] = memset(rows[y], y < 10 && y != 9 ? 'w' : '.', SIDE);
    memset(rows[9], 'w', 11);
    memset(rows[12], '~', SIDE);
    stage_open(map);
    ck_assert_uint_eq(world->zone->placement_count, 200);

    Player *ada = stage_player((Tile){10, 10});
    stage_run(600);
    int noticed = stage_seen(PB__EVENT__KIND__NOTICED);
    ck_assert_int_gt(noticed, 20);
    world_jump(world, &ada->body, (Tile){10, 13});
    for (int i = 0; i < 100; i++) {
        do_step(ada, i % 10 < 5 ? DIR_LEFT : DIR_RIGHT);
        stage_run(200);
    }
    /* None keeps searching: each gave up once, and none noticed again. */
    ck_assert_int_eq(stage_seen(PB__EVENT__KIND__GAVE_UP), noticed);
    ck_assert_int_eq(stage_seen(PB__EVENT__KIND__NOTICED), noticed);
    for (size_t i = 0; i < 200; i++)
        ck_assert_int_eq(from_home(stage_npc(i)), 0);
}
END_TEST

START_TEST(monsters_spread_round_their_target)
{
    STAGE("........", "wwww.@..", "........");
    Player *ada = stage_player((Tile){5, 1});
    stage_run(8000);
    for (size_t i = 0; i < 4; i++) {
        ck_assert_int_eq(tile_distance(stage_npc(i)->body.tile, ada->body.tile), 1);
        for (size_t j = 0; j < i; j++)
            ck_assert(!tile_equal(stage_npc(i)->body.tile, stage_npc(j)->body.tile));
    }
}
END_TEST

START_TEST(an_archer_keeps_its_distance_and_shoots)
{
    STAGE("........a@");
    Player *ada = stage_player((Tile){9, 0});
    stage_run(5000);
    assert_at(stage_npc(0), 5, 0);
    ck_assert_int_le(ada->body.health, 97);
}
END_TEST

START_TEST(a_hurt_coward_flees_once_and_then_returns_to_fight)
{
    STAGE("@c............");
    Player *ada = stage_player((Tile){0, 0});
    Npc *coward = stage_npc(0);
    do_skill(ada, "cut", &coward->body);
    stage_run(3000);
    ck_assert_int_gt(coward->body.tile.x, 6);
    stage_run(5000);
    ck_assert_int_lt(ada->body.health, 100);
    ck_assert_int_eq(stage_seen(PB__EVENT__KIND__FLED), 1);
}
END_TEST

START_TEST(a_monster_turns_on_another_attacker_when_its_target_leaves)
{
    STAGE("@d.");
    Player *ada = stage_player((Tile){0, 0}), *bo = stage_player((Tile){2, 0});
    Npc *dummy = stage_npc(0);
    do_skill(ada, "cut", &dummy->body);
    do_skill(bo, "cut", &dummy->body);
    EntityId adas_id = ada->body.id;
    game_exit(world, ada);
    stage_run(TICK_MS);

    Player *newcomer = stage_player((Tile){0, 0});
    ck_assert_uint_eq(newcomer->body.id, adas_id);
    stage_run(2000);
    ck_assert_int_eq(newcomer->body.health, 100);
    ck_assert_int_lt(bo->body.health, 100);
}
END_TEST

START_TEST(a_dead_monster_respawns_at_home_on_time)
{
    STAGE("@r");
    Npc *rat = stage_npc(0);
    Player *ada = stage_player((Tile){0, 0});
    do_skill(ada, "cut", &rat->body);
    assert_reason(do_attack(ada, &rat->body), NO_TARGET);
    stage_run(5000);
    ck_assert(!rat->body.present);
    stage_run(TICK_MS);
    ck_assert(rat->body.present);
    stage_run(2000);
    ck_assert_int_eq(rat->body.health, 10);
}
END_TEST

START_TEST(sidestepping_behind_water_does_not_keep_a_monster_dithering)
{
    STAGE(".....@.....", //
          ".~~~~~~~~~.", //
          ".....d.....");
    Entity *dummy = &stage_npc(0)->body;
    Player *ada = stage_player((Tile){5, 0});
    do_equip(ada, "bow");
    do_skill(ada, "shoot", dummy);
    for (int ms = 0; ms < 8000 && ada->body.health == 100; ms += 200) {
        if (dummy->tile.x != 5)
            do_walk_to(ada, (Tile){dummy->tile.x > 5 ? 3 : 7, 0});
        stage_run(200);
    }
    ck_assert_int_lt(ada->body.health, 100);
}
END_TEST

START_TEST(a_monster_that_is_led_in_circles_gives_up)
{
    STAGE(".......", //
          ".~~~~~.", //
          ".~~~~~.", //
          "...d...");
    Entity *dummy = &stage_npc(0)->body;
    Player *ada = stage_player((Tile){3, 0});
    do_equip(ada, "bow");
    do_skill(ada, "shoot", dummy);
    for (int ms = 0; ms < 11000; ms += TICK_MS) {
        world_jump(world, &ada->body, (Tile){6 - dummy->tile.x, 3 - dummy->tile.y});
        stage_run(TICK_MS);
    }
    ck_assert_int_eq(ada->body.health, 100);
    ck_assert_int_eq(stage_seen(PB__EVENT__KIND__GAVE_UP), 1);
}
END_TEST

START_TEST(a_monster_knocked_past_its_leash_comes_back_to_the_fight)
{
    STAGE("g@..........");
    Npc *guard = stage_npc(0);
    Player *ada = stage_player((Tile){6, 0});
    world_jump(world, &guard->body, (Tile){7, 0});
    do_skill(ada, "shove", &guard->body);
    assert_at(guard, 10, 0);
    stage_run(2000);
    ck_assert_int_eq(stage_seen(PB__EVENT__KIND__GAVE_UP), 0);
    assert_at(guard, 7, 0);
}
END_TEST

START_TEST(a_player_out_of_reach_does_not_hide_one_further_off)
{
    STAGE("@~w...");
    stage_player((Tile){0, 0});
    Player *bo = stage_player((Tile){5, 0});
    stage_run(500);
    ck_assert_uint_eq(stage_npc(0)->body.target.id, bo->body.id);
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_test(tests, a_monster_notices_only_what_it_sees_within_its_range);
    tcase_add_test(tests,
                   a_crowd_learns_its_territories_over_several_ticks_and_finds_its_way_meanwhile);
    tcase_add_test(tests, a_monster_pulled_30_tiles_round_walls_reaches_home_and_fights_again);
    tcase_add_test(tests, a_monster_pulled_past_its_leash_goes_home_healed);
    tcase_add_test(tests, a_chase_turns_the_other_way_round_as_soon_as_a_gate_shuts);
    tcase_add_test(tests, a_monster_that_a_gate_has_cut_off_from_home_is_put_back);
    tcase_add_loop_test(tests, a_monster_soon_works_out_a_long_way_round, 0, 6);
    tcase_add_test(tests,
                   a_monster_that_has_searched_in_vain_notices_a_player_who_comes_to_its_side);
    tcase_add_test(tests, a_monster_that_has_searched_in_vain_tries_again_when_a_gate_opens);
    tcase_add_test(tests, a_monster_that_has_searched_in_vain_tries_again_from_the_other_side);
    tcase_add_test(tests, a_player_beyond_the_leash_hides_no_other);
    tcase_add_test(tests, an_hour_of_wandering_stays_within_the_home_radius);
    tcase_add_loop_test(tests, a_monster_that_cannot_get_at_a_player_cannot_be_shot, 0, 2);
    tcase_add_test(tests, an_archer_answers_across_water_and_so_can_be_shot);
    tcase_add_test(tests, two_hundred_monsters_drop_a_player_who_is_walled_off);
    tcase_add_test(tests, monsters_spread_round_their_target);
    tcase_add_test(tests, an_archer_keeps_its_distance_and_shoots);
    tcase_add_test(tests, a_hurt_coward_flees_once_and_then_returns_to_fight);
    tcase_add_test(tests, a_monster_turns_on_another_attacker_when_its_target_leaves);
    tcase_add_test(tests, a_dead_monster_respawns_at_home_on_time);
    tcase_add_test(tests, sidestepping_behind_water_does_not_keep_a_monster_dithering);
    tcase_add_test(tests, a_monster_that_is_led_in_circles_gives_up);
    tcase_add_test(tests, a_monster_knocked_past_its_leash_comes_back_to_the_fight);
    tcase_add_test(tests, a_player_out_of_reach_does_not_hide_one_further_off);
}
