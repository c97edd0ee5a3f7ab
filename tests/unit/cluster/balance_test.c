#include <stdio.h>

#include "base/rng.h"
#include "cluster/balance.h"
#include "unit.h"

enum { FIRST = 1, SECOND, THIRD, GAIN = 200 };

static Holders nodes, zones;

static void add_host(Node node)
{
    array_push(&nodes, (Holder){node, .role = NODE_ZONES, .state = NODE_SERVING});
}

static void add_zone(Node node, const char *key, int32_t players)
{
    Holder zone = {node, .players = players};
    snprintf(zone.zone, sizeof zone.zone, "%s", key);
    array_push(&zones, zone);
}

static void set_up(void)
{
    add_host(FIRST);
    add_host(SECOND);
}

static void tear_down(void)
{
    array_free(&nodes);
    array_free(&zones);
}

static const char *moved(void)
{
    Rehoming move = balance_choose(&nodes, &zones, GAIN);
    return move.zone ? move.zone->zone : "";
}

START_TEST(the_zone_that_evens_them_most_goes_to_the_emptiest)
{
    add_host(THIRD);
    add_zone(SECOND, "a:busy", 50);
    add_zone(FIRST, "a:small", 250);
    add_zone(FIRST, "a:half", 600);
    add_zone(FIRST, "a:other", 400);
    ck_assert_str_eq(moved(), "a:half");
    ck_assert_uint_eq(balance_choose(&nodes, &zones, GAIN).to, THIRD);
}
END_TEST

START_TEST(nothing_moves_for_a_small_gain)
{
    add_zone(FIRST, "a:town", 1000);
    add_zone(FIRST, "a:inn", GAIN - 1);
    ck_assert_str_eq(moved(), "");
    zones.items[1].players++;
    ck_assert_str_ne(moved(), "");
}
END_TEST

START_TEST(an_instance_stays)
{
    add_zone(FIRST, "a:vault/1", 500);
    add_zone(FIRST, "a:vault/2", 500);
    ck_assert_str_eq(moved(), "");
}
END_TEST

START_TEST(only_a_serving_host_gives_or_takes)
{
    array_push(&nodes, (Holder){THIRD, .role = NODE_GATEWAY, .state = NODE_SERVING});
    add_zone(FIRST, "a:town", 500);
    add_zone(FIRST, "a:inn", 500);
    nodes.items[_i].state = NODE_DRAINING;
    ck_assert_str_eq(moved(), "");
}
END_TEST

START_TEST(a_host_that_cannot_be_relieved_does_not_hold_up_the_next)
{
    add_host(THIRD);
    add_zone(FIRST, "a:city", 1000);
    add_zone(SECOND, "a:town", 400);
    add_zone(SECOND, "a:inn", 400);
    ck_assert_str_eq(moved(), "a:town");
}
END_TEST

START_TEST(moves_come_to_an_end)
{
    enum { ZONES = 40 };
    Rng rng = rng_seeded((uint64_t)_i);
    for (Node node = THIRD; node < THIRD + (Node)_i; node++)
        add_host(node);
    for (int i = 0; i < ZONES; i++)
        add_zone(FIRST, "a:zone", (int32_t)(rng_next(&rng) % 1000));
    int moves = 0;
    for (Rehoming move; (move = balance_choose(&nodes, &zones, GAIN)).zone; moves++) {
        ck_assert_int_lt(moves, ZONES);
        zones.items[move.zone - zones.items].node = move.to;
    }
    ck_assert_int_ge(moves, _i + 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_zone_that_evens_them_most_goes_to_the_emptiest);
    tcase_add_test(tests, nothing_moves_for_a_small_gain);
    tcase_add_test(tests, an_instance_stays);
    tcase_add_loop_test(tests, only_a_serving_host_gives_or_takes, 0, 2);
    tcase_add_test(tests, a_host_that_cannot_be_relieved_does_not_hold_up_the_next);
    tcase_add_loop_test(tests, moves_come_to_an_end, 0, 8);
}
