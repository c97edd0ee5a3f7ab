/* The sweep, under a simulated clock, with the test standing in for the store. */
#include "game/stage.h"
#include "zone/saves.h"

enum { PLAYERS = 90, PROMISED_MS = 10000, RUN_MS = 3 * PROMISED_MS };

static Zone zone;
static Resident residents[PLAYERS];
static int64_t saved_ms[PLAYERS];

static void open_zone(void)
{
    STAGE("@..");
    zone = (Zone){.bus = bus_create(), .def = world->zone, .world = world};
    saves_reset(&zone, 1);
    for (size_t i = 0; i < PLAYERS; i++) {
        residents[i] = (Resident){.character = i, .player = stage_player((Tile){1, 0})};
        array_push(&zone.residents, &residents[i]);
        saved_ms[i] = world->now_ms;
    }
}

/* Runs a tick, and commits its batch if the store `answers`. Returns how many that saved. */
static size_t tick(bool answers)
{
    game_set_time(world, world->now_ms + TICK_MS);
    saves_send(&zone);
    const Pb__Batch *batch = zone.saves.batch;
    if (!batch || !answers)
        return 0;
    size_t count = batch->n_saves;
    for (size_t i = 0; i < count; i++)
        saved_ms[batch->saves[i]->character] = world->now_ms;
    saves_committed(&zone, batch->lease);
    return count;
}

/* So that each differs from any earlier save. */
static void keep_all_in_combat(void)
{
    for (size_t i = 0; i < PLAYERS; i++)
        residents[i].player->combat_ends_ms = 2 * world->now_ms + RUN_MS;
}

START_TEST(what_changes_is_saved_within_ten_seconds_and_a_few_at_a_time)
{
    /* The slower store holds each batch past the next turn. */
    int ticks_a_commit = _i ? 14 : 1;
    open_zone();
    keep_all_in_combat();
    tick(true);
    for (int ticks = 1; ticks <= RUN_MS / TICK_MS; ticks++) {
        keep_all_in_combat();
        ck_assert_uint_le(tick(ticks % ticks_a_commit == 0), PLAYERS / 8);
        for (size_t i = 0; i < PLAYERS; i++)
            ck_assert_int_le(world->now_ms - saved_ms[i], PROMISED_MS);
    }
}
END_TEST

START_TEST(only_what_has_changed_is_saved_again)
{
    open_zone();
    for (int ms = 0; ms < PROMISED_MS; ms += TICK_MS)
        tick(true);
    world_step(world, &residents[7].player->body, DIR_RIGHT);
    int64_t stepped_ms = world->now_ms;
    size_t saves = 0;
    for (int ms = 0; ms < RUN_MS; ms += TICK_MS)
        saves += tick(true);
    ck_assert_uint_eq(saves, 1);
    ck_assert_int_gt(saved_ms[7], stepped_ms);
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_loop_test(tests, what_changes_is_saved_within_ten_seconds_and_a_few_at_a_time, 0, 2);
    tcase_add_test(tests, only_what_has_changed_is_saved_again);
}
