#include "gateway/http_turnstile.h"
#include "limit.h"
#include "unit.h"

#define NEW_SOCKETS "New sockets of all players"

static int64_t take_turns(Turnstile *turnstile)
{
    turnstile_turn(turnstile);
    int64_t taken = 0;
    while (turnstile->turns)
        taken += turnstile_pass(turnstile, NULL);
    return taken;
}

START_TEST(a_round_lets_a_few_in_and_lasts_longer_if_the_loop_has_had_no_rest)
{
    bool has_rested = _i;
    uv_loop_t loop;
    uv_loop_init(&loop);
    Turnstile turnstile;
    turnstile_init(&turnstile, &loop);
    ck_assert_int_eq(take_turns(&turnstile), limit(NEW_SOCKETS, 0));

    uint64_t round_ms = (uint64_t)limit(NEW_SOCKETS, has_rested ? 1 : 2);
    if (has_rested)
        turnstile.idle_ns -= round_ms * 1000000;
    loop.time += round_ms - 1;
    ck_assert_int_eq(take_turns(&turnstile), 0);
    loop.time++;
    ck_assert_int_eq(take_turns(&turnstile), limit(NEW_SOCKETS, 0));
    uv_loop_close(&loop);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_round_lets_a_few_in_and_lasts_longer_if_the_loop_has_had_no_rest,
                        0, 2);
}
