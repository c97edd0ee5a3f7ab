#include <sodium.h>

#include "api/guesses.h"
#include "base/memory.h"
#include "limit.h"
#include "unit.h"

enum { MINUTE_MS = 60000, NOW_MS = 1000, ACCOUNT = 7 };

static const char *const ROWS[] = {
    [LIMIT_REQUESTS] = "API requests, by address",
    [LIMIT_SIGN_UPS] = "Sign-ups, by address",
    [LIMIT_LOGINS] = "Right passwords, by account",
    [LIMIT_DEVICE_GUESSES] = "Wrong guesses, by known device and account",
    [LIMIT_STRANGER_GUESSES] = "Strangers' wrong guesses, by address and account",
    [LIMIT_ADDRESS_GUESSES] = "Strangers' wrong guesses, by address",
    [LIMIT_ACCOUNT_GUESSES] = "Strangers' wrong guesses, by account",
    [LIMIT_SIEGE_GUESSES] = "Wrong guesses under siege, by address and account",
    [LIMIT_CODE_GUESSES] = "Wrong codes of a second factor, by account",
    [LIMIT_SOCKETS] = "New sockets, by account",
    [LIMIT_PREVIEWS] = "Sprite previews and uploads, by account",
    [LIMIT_UPLOADS] = "Sprite uploads, by account",
    [LIMIT_CHANGES] = "Wearing a sprite, ignoring, or changing friends or a guild, by account",
    [LIMIT_INVITING] = "Friend requests and invitations to a guild, by account",
    [LIMIT_GUILD_MESSAGES] = "Changes of that message, by guild",
    [LIMIT_ROSTERS] = "Fetches of a roster, by account",
    [LIMIT_REPORTS] = "Reports, by account",
    [LIMIT_ANNOUNCEMENTS] = "Announcements, by account",
    [LIMIT_FORGOTS] = "Requests for a reset mail, by address",
    [LIMIT_RESET_MAILS] = "Reset mails, by recipient",
    [LIMIT_EMAIL_CHANGES] = "Changes of email, by account",
    [LIMIT_EXPORTS] = "Downloads of data, by account",
    [LIMIT_CONFIRM_MAILS] = "Confirmation mails, by recipient",
};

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

START_TEST(each_allows_its_burst_and_then_its_pace)
{
    Meter meter = {(Limit)_i, 1, 0};
    int64_t every_ms = limit(ROWS[_i], 1);
    for (int64_t left = limit(ROWS[_i], 0); left; left--)
        ck_assert_int_eq(throttle_take(throttle, meter, NOW_MS), 0);
    ck_assert_int_eq(throttle_take(throttle, (Meter){meter.limit, 2, 0}, NOW_MS), 0);

    /* Being refused does not lengthen the wait. */
    ck_assert_int_eq(throttle_take(throttle, meter, NOW_MS), every_ms);
    ck_assert_int_eq(throttle_take(throttle, meter, NOW_MS + every_ms - 1), 1);
    ck_assert_int_eq(throttle_take(throttle, meter, NOW_MS + every_ms), 0);
    ck_assert_int_eq(throttle_take(throttle, meter, NOW_MS + every_ms), every_ms);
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
    tcase_add_loop_test(tests, each_allows_its_burst_and_then_its_pace, 0, COUNT_OF(ROWS));
    tcase_add_test(tests, a_flood_of_new_keys_frees_no_guesser_and_refuses_no_newcomer);
    tcase_add_test(tests, a_siege_slows_every_guesser_but_leaves_the_owner_a_way_in);
    tcase_add_test(tests, a_known_device_passes_an_address_that_has_spent_all_its_guesses);
}
