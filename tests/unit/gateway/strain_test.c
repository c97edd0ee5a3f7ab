#include "gateway/strain.h"
#include "unit.h"

enum { CROWD = 5000, SECOND = 1000 / STRAIN_REVIEW_MS };

static Pb__Strain endure(Strain *strain, int reviews, int busy_percent, size_t players)
{
    for (int i = 0; i < reviews; i++)
        strain_review(strain, busy_percent, players);
    return strain->level;
}

START_TEST(watching_slows_before_anyone_is_turned_away_and_both_end_with_the_load)
{
    Strain strain = {0};
    ck_assert_int_eq(endure(&strain, 60 * SECOND, 60, CROWD), STRAIN(BUSY));
    ck_assert_int_eq(endure(&strain, SECOND, 100, CROWD), STRAIN(SLOWED));
    ck_assert_int_eq(endure(&strain, 60 * SECOND, 50, CROWD), STRAIN(SLOWED));
    ck_assert_int_eq(endure(&strain, 2 * SECOND, 66, CROWD), STRAIN(FULL));
    ck_assert_int_eq(endure(&strain, 60 * SECOND, 100, CROWD), STRAIN(FULL));
    ck_assert_int_eq(endure(&strain, 60 * SECOND, 50, CROWD), STRAIN(SLOWED));
    ck_assert_int_eq(endure(&strain, 60 * SECOND, 0, CROWD), STRAIN(EASY));
}
END_TEST

START_TEST(odd_moments_neither_shut_the_door_nor_open_it)
{
    Strain strain = {0};
    for (int i = 0; i < 100; i++)
        ck_assert_int_lt(endure(&strain, 1, i % 2 ? 10 : 100, CROWD), STRAIN(FULL));
    endure(&strain, 10 * SECOND, 100, CROWD);
    for (int i = 0; i < 100; i++)
        ck_assert_int_eq(endure(&strain, 1, i % 2 ? 100 : 10, CROWD), STRAIN(FULL));
}
END_TEST

START_TEST(a_few_players_are_never_blamed)
{
    Strain strain = {0};
    ck_assert_int_eq(endure(&strain, 60 * SECOND, 100, 50), STRAIN(EASY));
    endure(&strain, 10 * SECOND, 100, CROWD);
    ck_assert_int_eq(endure(&strain, 60 * SECOND, 100, 50), STRAIN(EASY));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, watching_slows_before_anyone_is_turned_away_and_both_end_with_the_load);
    tcase_add_test(tests, odd_moments_neither_shut_the_door_nor_open_it);
    tcase_add_test(tests, a_few_players_are_never_blamed);
}
