/* Conversations, and the choices in them. */
#include "game/conversation.h"
#include "game/saga.h"

START_TEST(a_stale_or_repeated_choice_does_nothing)
{
    stage_give(ada, "herb", 6);
    saga_approach("ferryman");
    assert_reason(saga_choose(1), NONE);
    uint32_t turn = ada->conversation->turn;
    assert_reason(do_choose(ada, turn, 1), STALE_CHOICE);
    assert_reason(do_choose(ada, turn, 0), NONE);
    assert_reason(do_choose(ada, turn, 0), STALE_CHOICE);

    turn = ada->conversation->turn;
    world_jump(world, &ada->body, (Tile){5, 2});
    assert_reason(do_choose(ada, turn, 0), STALE_CHOICE);
    stage_run(250);
    ck_assert_ptr_null(ada->conversation);
    assert_has(ada, "pick", 1);
    assert_has(ada, "herb", 4);
    assert_has(ada, "gold", 99);
}
END_TEST

START_TEST(a_choice_that_cannot_be_paid_for_takes_nothing)
{
    stage_give(ada, "herb", 1);
    saga_approach("ferryman");
    assert_reason(saga_choose(1), NONE);
    assert_reason(saga_choose(0), NOT_OWNED);
    assert_has(ada, "gold", 100);
    ck_assert_str_eq(saga_shown(), "Ferryman: Two herbs and a coin. [Done.]");
}
END_TEST

START_TEST(choices_come_and_go_with_their_conditions)
{
    saga_approach("ferryman");
    ck_assert_str_eq(saga_shown(), "Ferryman: Going somewhere? [A gift?][Trade?][Work?]");
    assert_reason(saga_choose(0), NONE);
    ck_assert_str_eq(saga_shown(), "Ferryman: Once. [Trade?][Work?]");
    assert_reason(saga_choose(1), NONE);
    ck_assert_ptr_null(ada->conversation);

    saga_come_back(stage_save_and_exit(ada));
    stage_give(ada, "gold", 1);
    saga_approach("ferryman");
    ck_assert_str_eq(saga_shown(), "Ferryman: Going somewhere? [Trade?][Up.][Bless me.]");
    stage_give(ada, "ore", 1);
    assert_reason(saga_choose(2), STALE_CHOICE);
    stage_promote(ada);
    ada->body.health = 1;
    assert_reason(saga_choose(2), NONE);
    ck_assert_int_eq(ada->body.health, ada->body.stats.health);
    ck_assert_uint_eq(ada->body.effects.count, 1);
}
END_TEST

START_TEST(a_fare_is_paid_with_the_journey)
{
    saga_approach("ferryman");
    assert_reason(saga_choose(2), NONE);
    saga_approach("ferryman");
    assert_reason(saga_choose(2), NONE);
    assert_has(ada, "gold", 95);
    ck_assert_str_eq(ada->destination.zone->key, "saga:tower");
    ck_assert_int_eq(ada->destination.tile.x, 3);
    ck_assert_ptr_null(ada->conversation);
}
END_TEST

START_TEST(services_take_one_click_unless_there_is_more_to_say)
{
    saga_approach("tutor");
    ck_assert_str_eq(stage_last_line(), "Sit up.");
    ck_assert_uint_eq(ada->visiting.id, saga_find("tutor")->id);
    saga_approach("forge");
    ck_assert_uint_eq(ada->visiting.id, saga_find("forge")->id);
    saga_approach("bell");
    assert_reason(stage_last_refusal(), NOTHING_HAPPENS);

    saga_begin_post();
    assert_reason(do_use(ada, in_bag("saga:letter", 1)), NONE);
    stage_run(TICK_MS);
    saga_approach("merchant");
    ck_assert_uint_eq(ada->visiting.id, saga_find("merchant")->id);
    ck_assert_str_eq(saga_told_of(POST), "1: 1 0");
    saga_approach("tutor");
    ck_assert_str_eq(saga_shown(), "Tutor: Ring the bell. [proceed:][services]");
    assert_reason(do_buy(ada, "herb", 1), NO_SHOP);
    assert_reason(saga_choose(0), NONE);
    saga_approach("bell");
    assert_has(ada, "saga:letter", 0);
    assert_has(ada, "gold", 120);

    saga_approach("tutor");
    ck_assert_str_eq(saga_shown(), "Tutor: Yes? [Teach me.]");
    assert_reason(saga_choose(0), NONE);
    ck_assert_uint_eq(ada->visiting.id, saga_find("tutor")->id);
    saga_approach("ferryman");
    ck_assert_str_eq(saga_shown(), "Ferryman: I heard that. [Work?]");
}
END_TEST

void add_tests(TCase *tests)
{
    saga_add_fixture(tests);
    tcase_add_test(tests, a_stale_or_repeated_choice_does_nothing);
    tcase_add_test(tests, a_choice_that_cannot_be_paid_for_takes_nothing);
    tcase_add_test(tests, choices_come_and_go_with_their_conditions);
    tcase_add_test(tests, a_fare_is_paid_with_the_journey);
    tcase_add_test(tests, services_take_one_click_unless_there_is_more_to_say);
}
