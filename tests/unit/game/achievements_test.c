/* Achievements, and the deeds that count towards them. */
#include "game/saga.h"

START_TEST(everyone_who_shares_in_a_kill_has_it_counted)
{
    Player *bob = stage_enter(NULL), *idler = stage_enter(NULL);
    Entity *rat = saga_find("rat");
    rat->health = rat->stats.health = 15;
    do_attack(ada, rat);
    do_attack(bob, rat);
    stage_run(2000);
    ck_assert_uint_eq(stage_commit(ada)->achievement_counts[HUNTER], 1);
    ck_assert_uint_eq(stage_commit(bob)->achievement_counts[HUNTER], 1);
    ck_assert_uint_eq(stage_commit(idler)->achievement_counts[HUNTER], 0);
}
END_TEST

START_TEST(an_achievement_is_earned_and_rewarded_once)
{
    saga_kill_rat();
    ck_assert(!saga_has_earned(GROWN) && !saga_has_earned(CHATTY));
    saga_begin_post();
    ck_assert(saga_has_earned(HUNTER) && saga_has_earned(GROWN) && saga_has_earned(CHATTY) &&
              !saga_has_earned(BUSY));
    saga_visit_nook();
    ck_assert(saga_has_earned(BUSY) && !saga_has_earned(FRIENDLY));

    saga_come_back(stage_save_and_exit(ada));
    for (int i = 0; i < 3; i++)
        saga_kill_rat();
    assert_has(ada, "blade", 1);
    ck_assert_uint_eq(stage_commit(ada)->n_achievements, 4);
}
END_TEST

void add_tests(TCase *tests)
{
    saga_add_fixture(tests);
    tcase_add_test(tests, everyone_who_shares_in_a_kill_has_it_counted);
    tcase_add_test(tests, an_achievement_is_earned_and_rewarded_once);
}
