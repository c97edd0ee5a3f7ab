#include <stdio.h>

#include "game/circuit.h"
#include "game/combat.h"
#include "game/puzzle.h"
#include "limit.h"

static void slay(Entity *victim, Entity *killer)
{
    combat_strike(world, killer, stage_skill("bite"), (Range){5000, 5000}, victim);
}

static void slay_monsters(Player *killer)
{
    for (EntityId id = 1; id < world->entities.count; id++)
        if (as_npc(world_find(world, id)))
            slay(world_find(world, id), &killer->body);
}

static void pull(Player *player, const char *alias)
{
    assert_reason(do_interact(player, &puzzle_part(alias)->body), NONE);
    stage_run(TICK_MS);
}

START_TEST(a_gate_that_two_plates_hold_stays_open_until_both_let_go)
{
    PUZZLE(7, 2, "plate 1,0 links=g", "gate 3,0,1,2 alias=g", "plate 5,0 links=g");
    Player *ada = stage_player((Tile){1, 0}), *bo = stage_player((Tile){5, 0});
    stage_run(TICK_MS);
    do_step(ada, DIR_DOWN);
    stage_run(TICK_MS);
    ck_assert(puzzle_is_on("g"));
    do_step(bo, DIR_DOWN);
    stage_run(TICK_MS);
    ck_assert(!puzzle_is_on("g"));
}
END_TEST

START_TEST(a_plate_lets_go_when_its_last_player_dies_or_leaves)
{
    PUZZLE(4, 1, "plate 1,0,2,1 alias=p");
    Player *ada = stage_player((Tile){1, 0}), *bo = stage_player((Tile){2, 0});
    stage_run(TICK_MS);
    Player *first = _i ? ada : bo, *second = _i ? bo : ada;
    for (Player *player = first; player; player = player == first ? second : NULL) {
        ck_assert(puzzle_is_on("p"));
        if (player == ada)
            slay(&ada->body, &puzzle_part("p")->body);
        else
            game_exit(world, bo);
        stage_run(TICK_MS);
    }
    ck_assert(!puzzle_is_on("p"));
    ck_assert_int_eq(puzzle_part("p")->state, PB__PART_STATE__OFF);
}
END_TEST

START_TEST(crossing_a_plate_between_two_ticks_sets_it_off)
{
    PUZZLE(3, 1, "plate 1,0 alias=p");
    Player *ada = stage_enter(NULL);
    stage_run(1000);
    world_step(world, &ada->body, DIR_RIGHT);
    world_step(world, &ada->body, DIR_RIGHT);
    stage_run(TICK_MS);
    ck_assert(puzzle_is_on("p"));
    stage_run(TICK_MS);
    ck_assert(!puzzle_is_on("p"));
}
END_TEST

START_TEST(a_receiver_hears_which_part_sent_and_which_player_began_it)
{
    PUZZLE(3, 1, "area/room 2,0 links=d", "delay 0,0 alias=d links=l", "lamp 1,0 alias=l");
    signals_watch(world, puzzle_find("l"));
    stage_player((Tile){0, 0});
    Player *bo = stage_player((Tile){2, 0});
    stage_run(1000 + TICK_MS);
    const TerminalId senders[] = {puzzle_find("d"), puzzle_find("l")};
    Signal signal;
    for (size_t i = 0; i < COUNT_OF(senders); i++) {
        ck_assert(signals_take(world, &signal) && signal.is_on);
        ck_assert_uint_eq(signal.from, senders[i]);
        ck_assert_ptr_eq(world_follow(world, signal.player), bo);
    }
    ck_assert(!signals_take(world, &signal));
}
END_TEST

START_TEST(each_sender_holds_a_receiver_by_itself)
{
    PUZZLE(3, 1, "lamp 1,0 alias=l", "lamp 2,0 alias=other");
    puzzle_send("l", true);
    puzzle_send("l", true);
    signals_send(world, puzzle_find("other"), puzzle_find("l"), true, NULL);
    puzzle_send("l", false);
    ck_assert(puzzle_is_on("l"));
    signals_send(world, puzzle_find("other"), puzzle_find("l"), false, NULL);
    stage_run(TICK_MS);
    ck_assert(!puzzle_is_on("l"));
}
END_TEST

START_TEST(a_lever_is_walked_to_and_pulled_but_not_too_often)
{
    PUZZLE(5, 1, "lever 4,0 alias=v", "lamp 1,0 alias=l");
    Player *ada = stage_enter(NULL);
    assert_reason(do_interact(ada, &puzzle_part("l")->body), NOTHING_HAPPENS);
    assert_reason(do_attack(ada, &puzzle_part("v")->body), NOT_AN_ENEMY);
    pull(ada, "v");
    while (!puzzle_is_on("v"))
        stage_run(TICK_MS);
    assert_at(ada, 3, 0);
    stage_run(limit("Pulls of a lever", 0) - 2L * TICK_MS);
    pull(ada, "v");
    assert_reason(stage_last_refusal(), NOT_READY);
    pull(ada, "v");
    ck_assert(!puzzle_is_on("v"));
}
END_TEST

START_TEST(a_lever_springs_back_or_is_put_back)
{
    PUZZLE(3, 2, "lever 1,0 alias=v delay_ms=1000", "lever 0,1 alias=w", "or 2,0 alias=o links=w");
    Player *ada = stage_enter(NULL);
    pull(ada, "v");
    stage_run(1000 - TICK_MS);
    ck_assert(puzzle_is_on("v"));
    pull(ada, "w");
    ck_assert(!puzzle_is_on("v") && puzzle_is_on("w"));
    puzzle_send("o", true);
    ck_assert(!puzzle_is_on("w"));
}
END_TEST

START_TEST(a_delay_stretches_a_short_signal)
{
    PUZZLE(1, 1, "delay 0,0 alias=d delay_ms=500");
    puzzle_send("d", true);
    puzzle_send("d", false);
    for (int32_t since_ms = 2 * TICK_MS; since_ms < 2000; since_ms += TICK_MS) {
        stage_run(TICK_MS);
        ck_assert_int_eq(puzzle_is_on("d"), since_ms >= 500 && since_ms < 1000);
    }
}
END_TEST

START_TEST(a_loop_goes_round_once_a_tick_and_a_latch_comes_to_rest)
{
    PUZZLE(1, 1, "not 0,0 alias=a links=b", "or 0,0 alias=b links=a", "or 0,0 alias=k links=k");
    for (int tick = 0; tick < 6; tick++) {
        stage_run(TICK_MS);
        ck_assert_int_eq(puzzle_is_on("b"), tick % 2 == 0);
    }
    puzzle_send("a", true);
    puzzle_send("k", true);
    puzzle_send("k", false);
    ck_assert(puzzle_is_on("k"));
    ck_assert_uint_eq(world->circuit->queued_count + world->circuit->timers.turns.count, 0);
}
END_TEST

START_TEST(monsters_send_when_all_are_dead_and_hosts_when_used)
{
    PUZZLE(6, 2, "monster/arena:rat 4,0,2,1 count=2 alias=m", "station/arena:forge 1,1 alias=f",
           "npc/arena:elder 0,1 alias=e");
    Player *ada = stage_enter(NULL);
    slay(&stage_npc(0)->body, &ada->body);
    stage_run(TICK_MS);
    ck_assert(!puzzle_is_on("m"));
    slay(&stage_npc(1)->body, &ada->body);
    do_interact(ada, &stage_npc(2)->body);
    stage_run(TICK_MS);
    ck_assert(puzzle_is_on("m") && puzzle_is_on("e") && !puzzle_is_on("f"));
    stage_run(stage_npc(0)->def->respawn_ms);
    do_interact(ada, world_entity(world, 4));
    stage_run(TICK_MS);
    ck_assert(!puzzle_is_on("m") && !puzzle_is_on("e") && puzzle_is_on("f"));
}
END_TEST

START_TEST(a_trap_warns_then_hits_whoever_stayed)
{
    PUZZLE(4, 2, "trap 1,0,2,1 alias=t");
    Player *ada = stage_player((Tile){1, 0}), *bo = stage_player((Tile){2, 0});
    puzzle_send("t", true);
    puzzle_send("t", false);
    do_step(ada, DIR_DOWN);
    stage_run(500);
    ck_assert_int_eq(puzzle_part("t")->state, PB__PART_STATE__WARNING);
    ck_assert_int_eq(SEEN(HIT), 0);
    stage_run(TICK_MS);
    ck_assert_int_eq(ada->body.health, 100);
    ck_assert_int_eq(bo->body.health, 40);
    stage_run(5000);
    ck_assert_int_eq(SEEN(HIT), 1);
}
END_TEST

START_TEST(nothing_strikes_or_spawns_while_saving_is_paused)
{
    PUZZLE(3, 1, "trap 0,0 on=true", "spawner 2,0 alias=s monster=arena:rat");
    Player *ada = stage_enter(NULL);
    game_set_paused(world, true);
    puzzle_send("s", true);
    stage_run(5000);
    ck_assert_int_eq(SEEN(HIT) + puzzle_count_monsters(), 0);
    game_set_paused(world, false);
    stage_run(5000);
    ck_assert_int_eq(puzzle_count_monsters(), 1);
    ck_assert_int_eq(ada->body.health, 0);
}
END_TEST

START_TEST(a_spawner_keeps_to_its_count_and_its_monsters_give_nothing)
{
    PUZZLE(5, 3, "spawner 2,0,3,3 alias=s monster=arena:packrat count=3");
    Player *ada = stage_enter(NULL);
    for (int turn = 0; turn < 100; turn++)
        puzzle_send("s", turn % 2 == 0);
    stage_run(2000);
    ck_assert_int_eq(puzzle_count_monsters(), 3);
    ck_assert(!puzzle_is_on("s"));
    slay_monsters(ada);
    stage_run(10000);
    ck_assert(puzzle_is_on("s"));
    ck_assert_int_eq(puzzle_count_monsters() + ada->experience, 0);
    ck_assert_ptr_null(stage_drop("pebble"));
}
END_TEST

START_TEST(spawners_together_wait_at_the_zones_limit)
{
    enum { EACH = 20, SPAWNERS = 51 };
    char texts[SPAWNERS][80];
    const char *objects[SPAWNERS + 1] = {0};
    for (int i = 0; i < SPAWNERS; i++) {
        snprintf(texts[i], sizeof texts[i], "spawner %d,0 alias=s%d monster=arena:rat count=%d",
                 i + 1, i, EACH);
        objects[i] = texts[i];
    }
    puzzle_open(SPAWNERS + 1, 1, objects);
    Player *ada = stage_enter(NULL);
    for (TerminalId id = 0; id < SPAWNERS; id++)
        signals_send(world, NO_TERMINAL, id, true, NULL);
    stage_run(TICK_MS);
    int64_t most = limit("Spawned monsters in a zone", 0);
    ck_assert_int_eq(puzzle_count_monsters(), most);
    slay_monsters(ada);
    stage_run(1000);
    ck_assert_int_eq(puzzle_count_monsters(), (int64_t)SPAWNERS * EACH - most);
}
END_TEST

START_TEST(a_reload_keeps_states_by_alias_or_place)
{
    PUZZLE(9, 1, "lever 1,0 alias=moved", "lever 2,0 alias=renamed", "lever 3,0 alias=changed",
           "delay 0,0 alias=d", "spawner 8,0 alias=s monster=arena:dummy count=2");
    const char *const aliases[] = {"moved", "renamed", "changed", "s", "d"};
    for (size_t i = 0; i < COUNT_OF(aliases); i++)
        puzzle_send(aliases[i], true);
    stage_run(500);

    PUZZLE(9, 1, "delay 0,0 alias=d", "lamp 3,0 alias=changed", "lever 2,0 alias=new",
           "lever 5,0 alias=moved links=g", "gate 6,0 alias=g",
           "spawner 8,0 alias=s monster=arena:dummy count=2");
    stage_run(500 - TICK_MS);
    ck_assert(puzzle_is_on("g") && puzzle_is_on("new") && !puzzle_is_on("changed"));
    ck_assert(!puzzle_is_on("d"));
    stage_run(TICK_MS);
    ck_assert(puzzle_is_on("d"));
    ck_assert_int_eq(puzzle_count_monsters(), 2);
    slay_monsters(stage_player((Tile){7, 0}));
    stage_run(TICK_MS);
    ck_assert(puzzle_is_on("s"));

    PUZZLE(9, 1, "collision/ 8,0");
    stage_run(TICK_MS);
    ck_assert_ptr_null(world->circuit);
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_test(tests, a_gate_that_two_plates_hold_stays_open_until_both_let_go);
    tcase_add_loop_test(tests, a_plate_lets_go_when_its_last_player_dies_or_leaves, 0, 2);
    tcase_add_test(tests, crossing_a_plate_between_two_ticks_sets_it_off);
    tcase_add_test(tests, a_receiver_hears_which_part_sent_and_which_player_began_it);
    tcase_add_test(tests, each_sender_holds_a_receiver_by_itself);
    tcase_add_test(tests, a_lever_is_walked_to_and_pulled_but_not_too_often);
    tcase_add_test(tests, a_lever_springs_back_or_is_put_back);
    tcase_add_test(tests, a_delay_stretches_a_short_signal);
    tcase_add_test(tests, a_loop_goes_round_once_a_tick_and_a_latch_comes_to_rest);
    tcase_add_test(tests, monsters_send_when_all_are_dead_and_hosts_when_used);
    tcase_add_test(tests, a_trap_warns_then_hits_whoever_stayed);
    tcase_add_test(tests, nothing_strikes_or_spawns_while_saving_is_paused);
    tcase_add_test(tests, a_spawner_keeps_to_its_count_and_its_monsters_give_nothing);
    tcase_add_test(tests, spawners_together_wait_at_the_zones_limit);
    tcase_add_test(tests, a_reload_keeps_states_by_alias_or_place);
}
