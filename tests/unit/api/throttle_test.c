#include <sodium.h>

#include "api/guesses.h"
#include "unit.h"

enum { MINUTE_MS = 60000, NOW_MS = 1000, ACCOUNT = 7 };

static Throttle *throttle;

static void set_up(void)
{
    ck_assert_int_ge(sodium_init(), 0);
    throttle = throttle_create();
}

static void tear_down(void)
{
    throttle_destroy(throttle);
}

/* Guesses wrong until refused, and returns how many guesses that allowed. */
static int guess_until_refused(Guess guess, int64_t now_ms)
{
    int count = 0;
    for (; count < 1000 && !guesses_wait_ms(throttle, guess, now_ms); count++)
        guesses_charge_wrong(throttle, guess, now_ms);
    return count;
}

START_TEST(an_address_signs_up_120_then_one_every_30_seconds)
{
    Meter meter = {LIMIT_SIGN_UPS, 1, 0};
    for (int i = 0; i < 120; i++)
        ck_assert_int_eq(throttle_take(throttle, meter, NOW_MS), 0);
    ck_assert_int_eq(throttle_take(throttle, (Meter){LIMIT_SIGN_UPS, 2, 0}, NOW_MS), 0);

    /* Being refused does not lengthen the wait. */
    ck_assert_int_eq(throttle_take(throttle, meter, NOW_MS), 30000);
    ck_assert_int_eq(throttle_take(throttle, meter, NOW_MS + 29999), 1);
    ck_assert_int_eq(throttle_take(throttle, meter, NOW_MS + 30000), 0);
    ck_assert_int_eq(throttle_take(throttle, meter, NOW_MS + 30000), 30000);
}
END_TEST

START_TEST(a_flood_of_new_keys_frees_no_guesser_and_refuses_no_newcomer)
{
    Guess guess = {ACCOUNT, .subscriber = 1};
    ck_assert_int_eq(guess_until_refused(guess, NOW_MS), 10);
    int64_t waits_ms = 0;
    for (uint64_t address = 0; address < 200000; address++)
        waits_ms += throttle_take(throttle, (Meter){LIMIT_REQUESTS, address, 0}, NOW_MS);
    ck_assert_int_eq(waits_ms, 0);
    ck_assert_int_eq(guesses_wait_ms(throttle, guess, NOW_MS), MINUTE_MS);
}
END_TEST

START_TEST(a_siege_slows_every_guesser_but_leaves_the_owner_a_way_in)
{
    for (uint64_t address = 1; address <= 100; address++)
        ck_assert_int_eq(guess_until_refused((Guess){ACCOUNT, address, 0}, NOW_MS),
                         address <= 3 ? 10 : 2);
    ck_assert_int_eq(guess_until_refused((Guess){ACCOUNT, 50, 0}, NOW_MS + MINUTE_MS), 0);

    /* A new address, a known device at a guesser's address, and another account. */
    ck_assert_int_eq(guesses_wait_ms(throttle, (Guess){ACCOUNT, 101, 0}, NOW_MS), 0);
    ck_assert_int_eq(guess_until_refused((Guess){ACCOUNT, 1, .device = 9}, NOW_MS), 10);
    ck_assert_int_eq(guess_until_refused((Guess){ACCOUNT + 1, 1, 0}, NOW_MS), 10);

    ck_assert_int_eq(guess_until_refused((Guess){ACCOUNT, 50, 0}, NOW_MS + 60 * MINUTE_MS), 10);
}
END_TEST

START_TEST(a_known_device_passes_an_address_that_has_spent_all_its_guesses)
{
    for (uint64_t account = 100; account < 120; account++)
        ck_assert_int_eq(guess_until_refused((Guess){account, 1, 0}, NOW_MS), 10);
    ck_assert_int_gt(guesses_wait_ms(throttle, (Guess){ACCOUNT, 1, 0}, NOW_MS), 0);
    ck_assert_int_eq(guesses_wait_ms(throttle, (Guess){ACCOUNT, 1, .device = 9}, NOW_MS), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, an_address_signs_up_120_then_one_every_30_seconds);
    tcase_add_test(tests, a_flood_of_new_keys_frees_no_guesser_and_refuses_no_newcomer);
    tcase_add_test(tests, a_siege_slows_every_guesser_but_leaves_the_owner_a_way_in);
    tcase_add_test(tests, a_known_device_passes_an_address_that_has_spent_all_its_guesses);
}
