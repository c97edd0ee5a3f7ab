#include "game/bout.h"
#include "game/chaos.h"
#include "game/gates.h"
#include "game/marks.h"
#include "game/stage.h"
#include "limit.h"

static const Marks *lay(Npc *npc, const char *skill, const Player *target)
{
    if (!npc->bout)
        bout_begin(npc);
    marks_lay(world, npc, stage_skill(skill), &target->body);
    return &npc->bout->marks;
}

/* The rows have `x` for just the tiles that are marked. */
#define assert_marked(marks, ...) check_marked(marks, (const char *const[]){__VA_ARGS__, NULL})
static void check_marked(const Marks *marks, const char *const *rows)
{
    for (Tile tile = {0, 0}; rows[tile.y]; tile.y++)
        for (tile.x = 0; rows[tile.y][tile.x]; tile.x++)
            ck_assert_msg(marks_cover(marks, tile) == (rows[tile.y][tile.x] == 'x'),
                          "%s is wrong at %d,%d", marks->skill->key, tile.x, tile.y);
}

static void run_until_marked(const Npc *npc)
{
    while (npc->state != NPC_WINDING_UP)
        stage_run(TICK_MS);
}

START_TEST(each_shape_marks_its_own_tiles)
{
    STAGE(".......", ".......", "..k.@..", ".......", ".......");
    Npc *king = stage_npc(0);
    const Player *ada = stage_enter(NULL);
    assert_marked(lay(king, "slam", ada), //
                  ".......",              //
                  "...xxx.",              //
                  "...xxx.",              //
                  "...xxx.",              //
                  ".......");
    assert_marked(lay(king, "halo", ada), //
                  ".xxx...",              //
                  "x...x..",              //
                  "x...x..",              //
                  "x...x..",              //
                  ".xxx...");
    assert_marked(lay(king, "fan", ada), //
                  "....x..",             //
                  "...xxx.",             //
                  "..xxxx.",             //
                  "...xxx.",             //
                  "....x..");
    stage_player((Tile){1, 1});
    assert_marked(lay(king, "spear", ada), //
                  "x......",               //
                  ".x.....",               //
                  "..xxxxx",               //
                  ".......",               //
                  ".......");
}
END_TEST

START_TEST(a_pillar_shelters_what_is_behind_it_and_water_does_not)
{
    STAGE(".......", "..~.#..", "...k#.@", "....#..", ".......");
    assert_marked(lay(stage_npc(0), "wail", stage_enter(NULL)), //
                  "xxxxx..",                                    //
                  "xx.x...",                                    //
                  "xxxx...",                                    //
                  "xxxx...",                                    //
                  "xxxxx..");
}
END_TEST

START_TEST(whatever_the_ground_just_those_on_the_marks_are_hit_and_they_see_the_monster)
{
    static const char *const SKILLS[] = {"slam", "halo", "spear", "fan", "hail", "wail", "rush"};
    enum { PLAYERS = 40 };
    Rng rng = rng_seeded((uint64_t)_i);
    chaos_open(&rng);
    size_t index = 0;
    while (!stage_npc(index)->def->is_boss)
        index++;
    Npc *king = stage_npc(index);
    Player *players[PLAYERS];
    for (size_t i = 0; i < PLAYERS; i++)
        players[i] = stage_enter(NULL);

    int hits = 0;
    for (size_t round = 0; round < 10 * COUNT_OF(SKILLS); round++) {
        Tile from = king->post = chaos_open_tile(&rng);
        world_jump(world, &king->body, from);
        for (size_t i = 0; i < PLAYERS; i++) {
            Tile tile = chaos_open_tile(&rng);
            while (tile_distance(tile, from) > (i < PLAYERS / 2 ? 4 : 30))
                tile = chaos_open_tile(&rng);
            world_jump(world, &players[i]->body, tile);
            players[i]->body.health = 100;
        }
        const Marks *marks = lay(king, SKILLS[round % COUNT_OF(SKILLS)], players[0]);
        bool is_marked[PLAYERS];
        for (size_t i = 0; i < PLAYERS; i++) {
            is_marked[i] = marks_cover(marks, players[i]->body.tile);
            ck_assert(!is_marked[i] || in_view(players[i]->body.tile, from));
            hits += is_marked[i];
        }
        marks_land(world, king);
        for (size_t i = 0; i < PLAYERS; i++)
            ck_assert_int_eq(players[i]->body.health < 100, is_marked[i]);
        game_settle(world);
    }
    ck_assert_int_gt(hits, 200);
}
END_TEST

START_TEST(an_attack_on_every_foe_is_aimed_at_only_so_many)
{
    STAGE("k@............", "..............");
    SkillDef skill = *stage_skill("hail");
    skill.marking.count = 1;
    const Player *ada = stage_enter(NULL);
    for (int32_t x = 2; x < 12; x++)
        stage_player((Tile){x, 0});
    bout_begin(stage_npc(0));
    marks_lay(world, stage_npc(0), &skill, &ada->body);
    ck_assert_int_eq((int64_t)stage_npc(0)->bout->marks.tiles.count,
                     limit("Players that one attack is aimed at", 0));
}
END_TEST

START_TEST(a_step_that_comes_just_after_the_warning_still_escapes)
{
    STAGE("z...@", ".....");
    Player *ada = stage_enter(NULL), *bo = stage_player((Tile){3, 0});
    run_until_marked(stage_npc(0));
    stage_run(1150);
    ck_assert_int_eq(SEEN(LANDED), 0);
    do_step(ada, DIR_DOWN);
    stage_run(TICK_MS);
    ck_assert_int_eq(SEEN(LANDED), 1);
    ck_assert_int_eq(ada->body.health, 100);
    ck_assert_int_eq(bo->body.health, 99);
}
END_TEST

START_TEST(a_charge_runs_down_its_line_and_throws_back_whom_it_meets)
{
    STAGE("z..@....");
    Player *ada = stage_enter(NULL);
    run_until_marked(stage_npc(0));
    assert_marked(&stage_npc(0)->bout->marks, "xxxxxx..");
    stage_run(1200);
    assert_at(stage_npc(0), 5, 0);
    assert_at(ada, 4, 0);
}
END_TEST

START_TEST(a_charge_and_its_marks_stop_short_of_water_a_portal_and_the_leash)
{
    STAGE(((const char *[]){"......z.@~..", "......z.@>..", "z.......@..."})[_i]);
    Npc *zealot = stage_npc(0);
    world_jump(world, &zealot->body, (Tile){6, 0});
    assert_marked(lay(zealot, "rush", stage_enter(NULL)), "......xxx...");
    marks_land(world, zealot);
    assert_at(zealot, 8, 0);
}
END_TEST

START_TEST(a_gate_that_shuts_on_a_monster_breaks_off_its_charge)
{
    STAGE("z+..@...");
    Npc *zealot = stage_npc(0);
    Tile gate = {1, 0};
    world_step(world, &zealot->body, DIR_RIGHT);
    stage_enter(NULL);
    run_until_marked(zealot);
    assert_at(zealot, gate.x, gate.y);

    grid_set_gate(world->grid, gate, CELL_WALL);
    gates_push_off(world, &zealot->body);
    stage_run(1200);
    ck_assert_int_eq(SEEN(UNMARKED), 1);
    assert_at(zealot, 0, 0);
}
END_TEST

START_TEST(a_stun_a_push_or_a_death_breaks_off_an_ordinary_monsters_attack)
{
    STAGE("...z@");
    Npc *zealot = stage_npc(0);
    Player *ada = stage_enter(NULL);
    stage_promote(ada);
    run_until_marked(zealot);
    zealot->body.health = _i == 2 ? 1 : zealot->body.health;
    assert_reason(do_skill(ada, ((const char *[]){"daze", "shove", "cut"})[_i], &zealot->body),
                  NONE);
    stage_run(3000);
    ck_assert_int_eq(SEEN(UNMARKED), 1);
    ck_assert_int_eq(SEEN(LANDED), 0);
}
END_TEST

START_TEST(no_blow_lands_on_marks_that_a_pause_has_outlasted)
{
    STAGE("z..@");
    stage_enter(NULL);
    run_until_marked(stage_npc(0));
    game_set_paused(world, true);
    stage_run(2000);
    game_set_paused(world, false);
    stage_run(1000);
    ck_assert_int_eq(SEEN(UNMARKED), 1);
    ck_assert_int_eq(SEEN(LANDED), 0);
}
END_TEST

START_TEST(marks_land_on_time_across_a_reload)
{
    STAGE("z..@..");
    stage_enter(NULL);
    run_until_marked(stage_npc(0));
    stage_run(500);
    RESTAGE("z..@..");
    ck_assert_uint_eq(stage_npc(0)->bout->marks.tiles.count, 6);
    stage_run(650);
    ck_assert_int_eq(SEEN(LANDED), 0);
    stage_run(TICK_MS);
    ck_assert_int_eq(SEEN(LANDED), 1);
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_test(tests, each_shape_marks_its_own_tiles);
    tcase_add_test(tests, a_pillar_shelters_what_is_behind_it_and_water_does_not);
    tcase_add_loop_test(
        tests, whatever_the_ground_just_those_on_the_marks_are_hit_and_they_see_the_monster, 0, 2);
    tcase_add_test(tests, an_attack_on_every_foe_is_aimed_at_only_so_many);
    tcase_add_test(tests, a_step_that_comes_just_after_the_warning_still_escapes);
    tcase_add_test(tests, a_charge_runs_down_its_line_and_throws_back_whom_it_meets);
    tcase_add_loop_test(tests, a_charge_and_its_marks_stop_short_of_water_a_portal_and_the_leash, 0,
                        3);
    tcase_add_test(tests, a_gate_that_shuts_on_a_monster_breaks_off_its_charge);
    tcase_add_loop_test(tests, a_stun_a_push_or_a_death_breaks_off_an_ordinary_monsters_attack, 0,
                        3);
    tcase_add_test(tests, no_blow_lands_on_marks_that_a_pause_has_outlasted);
    tcase_add_test(tests, marks_land_on_time_across_a_reload);
}
