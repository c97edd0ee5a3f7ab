#include "protocol/message.h"
#include "social/census.h"
#include "unit.h"

/* A whole second. The tests' times count from it. */
static const int64_t START_MS = 1700000000000;

static Census *census;

static void set_up(void)
{
    census = census_create(START_MS);
}

static void tear_down(void)
{
    census_destroy(census);
}

static void pulse(int64_t at_ms, const char *zone, Vitals vitals)
{
    static uint64_t characters[] = {7, 8, 9};
    static uint32_t tiles[] = {1, 2, 3, 4, 5, 6};
    Pb__Pulse message = PB__PULSE__INIT;
    message.zone = message_text(zone);
    message.tick_p50_us = (uint32_t)vitals.tick_p50_us;
    message.tick_max_us = (uint32_t)vitals.tick_max_us;
    message.store_ms = (uint32_t)vitals.store_ms;
    message.characters = characters;
    message.n_characters = (size_t)vitals.players;
    message.tiles = tiles;
    message.n_tiles = 2 * message.n_characters;
    census_note(census, &message, START_MS + at_ms);
}

static void assert_sample(int64_t at_ms, int32_t zones, Vitals expected)
{
    Samples samples = census_samples(census, START_MS + at_ms - 1, START_MS + at_ms);
    ck_assert_uint_eq(samples.count, 1);
    Sample sample = samples.items[0];
    array_free(&samples);
    ck_assert_int_eq(sample.time_ms, START_MS + at_ms);
    ck_assert_int_eq(sample.zones, zones);
    ck_assert_int_eq(sample.vitals.players, expected.players);
    ck_assert_int_eq(sample.vitals.tick_p50_us, expected.tick_p50_us);
    ck_assert_int_eq(sample.vitals.tick_max_us, expected.tick_max_us);
    ck_assert_int_eq(sample.vitals.store_ms, expected.store_ms);
}

static size_t count_samples(int64_t since_ms, int64_t at_ms)
{
    Samples samples = census_samples(census, START_MS + since_ms, START_MS + at_ms);
    size_t count = samples.count;
    for (size_t i = 0; i < count; i++)
        ck_assert_int_eq(samples.items[count - 1 - i].time_ms / 1000,
                         (START_MS + at_ms) / 1000 - (int64_t)i);
    array_free(&samples);
    return count;
}

static size_t count_players(const char *zone, int64_t at_ms)
{
    Sightings players = census_players(census, zone, START_MS + at_ms);
    size_t count = players.count;
    array_free(&players);
    return count;
}

START_TEST(a_sample_sums_the_players_and_takes_the_worst_of_each_time)
{
    pulse(200, "yard", (Vitals){2, 10, 900, 3});
    pulse(700, "wood", (Vitals){3, 40, 500, 1});
    assert_sample(1000, 2, (Vitals){5, 40, 900, 3});

    Sightings players = census_players(census, "yard", START_MS + 1000);
    ck_assert_uint_eq(players.count, 2);
    ck_assert(players.items[1].character == 8 && players.items[1].x == 3 &&
              players.items[1].y == 4);
    array_free(&players);
    ck_assert_uint_eq(count_players("cave", 1000), 0);
}
END_TEST

START_TEST(uneven_pulses_neither_double_players_nor_lose_them_nor_hide_a_spike)
{
    pulse(1, "yard", (Vitals){2, 10, 9000, 0});
    pulse(999, "yard", (Vitals){2, 10, 50, 0});
    pulse(2001, "yard", (Vitals){2, 10, 60, 0});
    assert_sample(1000, 1, (Vitals){2, 10, 9000, 0});
    assert_sample(2000, 1, (Vitals){2, 10, 50, 0});
    assert_sample(3000, 1, (Vitals){2, 10, 60, 0});
}
END_TEST

START_TEST(a_zone_that_has_emptied_gives_zeros_and_is_not_stuck)
{
    pulse(100, "yard", (Vitals){1, 10, 20, 0});
    pulse(1100, "yard", (Vitals){0, 10, 20, 5});
    assert_sample(2000, 0, (Vitals){0, 10, 20, 5});
    assert_sample(3000, 0, (Vitals){0});
    ZoneHealth health = census_health(census, "yard", START_MS + 9000);
    ck_assert(!health.stuck && !health.vitals.tick_max_us);
}
END_TEST

START_TEST(a_silent_zone_is_stuck_and_in_time_loses_its_players_until_it_pulses_again)
{
    pulse(0, "yard", (Vitals){3, 10, 20, 0});
    ck_assert(!census_health(census, "yard", START_MS + CENSUS_STUCK_MS - 1).stuck);
    ck_assert(census_health(census, "yard", START_MS + CENSUS_STUCK_MS).stuck);
    assert_sample(5000, 1, (Vitals){3, 10, 5000000, 0});

    ck_assert_uint_eq(count_players("yard", CENSUS_STALE_MS - 1), 3);
    ck_assert_uint_eq(count_players("yard", CENSUS_STALE_MS), 0);
    ck_assert(census_health(census, "yard", START_MS + CENSUS_STALE_MS).stuck);
    assert_sample(CENSUS_STALE_MS, 0, (Vitals){0});

    pulse(70000, "yard", (Vitals){1, 10, 20, 0});
    ck_assert(!census_health(census, "yard", START_MS + 70000).stuck);
    ck_assert_uint_eq(count_players("yard", 70000), 1);
}
END_TEST

START_TEST(samples_have_no_gaps_and_reach_back_a_quarter_of_an_hour)
{
    ck_assert_uint_eq(count_samples(-START_MS, 999), 0);
    ck_assert_uint_eq(count_samples(-START_MS, 5500), 5);
    ck_assert_uint_eq(count_samples(3000, 5500), 2);
    ck_assert_uint_eq(count_samples(INT64_MAX - START_MS, 5500), 0);

    /* After a day in which nobody asked, nothing is left of its first seconds. */
    const int64_t day_ms = 86400000;
    pulse(5600, "yard", (Vitals){0, 10, 20, 0});
    ck_assert_uint_eq(count_samples(0, day_ms), CENSUS_SAMPLES_MAX);
    Samples samples = census_samples(census, 0, START_MS + day_ms);
    for (size_t i = 0; i < samples.count; i++)
        ck_assert_int_eq(samples.items[i].vitals.tick_max_us, 0);
    array_free(&samples);
}
END_TEST

START_TEST(a_late_caller_loses_no_samples)
{
    ck_assert_uint_eq(count_samples(0, 100000), 100);
    ck_assert_uint_eq(count_samples(0, 99999), 99);
    ck_assert_uint_eq(count_samples(0, 100000), 100);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_sample_sums_the_players_and_takes_the_worst_of_each_time);
    tcase_add_test(tests, uneven_pulses_neither_double_players_nor_lose_them_nor_hide_a_spike);
    tcase_add_test(tests, a_zone_that_has_emptied_gives_zeros_and_is_not_stuck);
    tcase_add_test(tests,
                   a_silent_zone_is_stuck_and_in_time_loses_its_players_until_it_pulses_again);
    tcase_add_test(tests, samples_have_no_gaps_and_reach_back_a_quarter_of_an_hour);
    tcase_add_test(tests, a_late_caller_loses_no_samples);
}
