/* Quests, from their offers to their rewards. */
#include "game/growth.h"
#include "game/saga.h"

START_TEST(an_automatic_quest_begins_at_the_first_login_and_ends_on_passing_through_its_area)
{
    ck_assert_str_eq(saga_shown(), "Elder: Over here, Player 1. ");
    assert_reason(do_abandon(ada, WELCOME), CANNOT_ABANDON);
    assert_reason(saga_choose(0), STALE_CHOICE);
    saga_visit_nook();
    ck_assert_str_eq(saga_shown(), "-: Snug. ");
    ck_assert_int_eq(saga_state_of(WELCOME), QUEST_DONE);
    assert_reason(do_end_conversation(ada), NONE);
    ck_assert_ptr_null(ada->conversation);

    saga_come_back(stage_save_and_exit(ada));
    ck_assert_ptr_null(ada->conversation);
    assert_has(ada, "pick", 1);
}
END_TEST

START_TEST(a_quest_is_offered_recalled_and_handed_in_and_leads_to_the_next)
{
    saga_approach("elder");
    ck_assert_str_eq(saga_shown(), "Elder: Rats! I: Where? -: He points. [accept:Gladly.]");
    assert_reason(saga_choose(0), NONE);
    ck_assert_ptr_null(ada->conversation);
    saga_kill_rat();
    stage_give(ada, "herb", 4);
    ck_assert_str_eq(saga_told_of(RATS), "0: 1 3 0");
    saga_approach("elder");
    ck_assert_str_eq(saga_shown(), "Elder: Well? ");

    saga_kill_rat();
    saga_approach("elder");
    ck_assert_str_eq(saga_shown(), "Elder: Peace at last. [proceed:Here.]");
    assert_reason(saga_choose(0), NONE);
    ck_assert_str_eq(saga_shown(), "Elder: Take this. [accept:]");
    assert_has(ada, "herb", 1);
    assert_has(ada, "gold", 113);
    ck_assert_int_eq(stage_ledger(ada, "mail"), 1);
    ck_assert_int_eq(ada->experience, 25);
    ck_assert(growth_knows_recipe(ada, stage_recipe("tonic")));

    const Pb__Holdings *holdings = stage_commit(ada);
    ck_assert(holdings->n_quests_done == 1 && holdings->quests_done[0] == RATS);
    ck_assert(holdings->n_quests_offered == 2 && holdings->quests_offered[0] == POST);
}
END_TEST

START_TEST(a_full_bag_refuses_a_hand_in_whole)
{
    saga_prepare_rats();
    stage_fill_bag(ada);
    saga_approach("elder");
    assert_reason(saga_choose(0), NO_ROOM);
    assert_reason(do_drop(ada, in_bag("relic", 1)), NONE);
    assert_reason(saga_choose(0), NO_ROOM);
    assert_has(ada, "herb", 4);
    assert_has(ada, "gold", 103);
    ck_assert_str_eq(saga_told_of(RATS), "0: 2 3 0");

    /* The herbs' own slot is room enough. */
    assert_reason(do_drop(ada, in_bag("herb", 1)), NONE);
    assert_reason(saga_choose(0), NONE);
    assert_has(ada, "hammer", 1);
}
END_TEST

START_TEST(a_reward_that_comes_by_itself_waits_for_room)
{
    stage_fill_bag(ada);
    saga_visit_nook();
    assert_reason(stage_last_refusal(), REWARD_WAITS);
    saga_come_back(stage_save_and_exit(ada));
    ck_assert_str_eq(saga_told_of(WELCOME), "0: 1");
    assert_reason(do_drop(ada, in_bag("relic", 1)), NONE);
    stage_run(TICK_MS);
    assert_has(ada, "pick", 1);
    ck_assert_int_eq(saga_state_of(WELCOME), QUEST_DONE);
}
END_TEST

START_TEST(a_hand_in_is_stale_once_its_goods_have_gone)
{
    saga_prepare_rats();
    saga_approach("elder");
    assert_reason(do_drop(ada, in_bag("herb", 2)), NONE);
    assert_reason(saga_choose(0), STALE_CHOICE);
    ck_assert_int_eq(saga_state_of(RATS), QUEST_ACTIVE);
}
END_TEST

START_TEST(a_bound_item_cannot_be_parted_with)
{
    saga_begin_post();
    Player *bob = stage_enter(NULL);
    assert_reason(do_drop(ada, in_bag("saga:letter", 1)), BOUND);
    saga_approach("merchant");
    assert_reason(do_sell(ada, in_bag("saga:letter", 1)), BOUND);
    do_invite(ada, bob);
    do_invite(bob, ada);
    assert_reason(do_offer(ada, (Pb__Amount[]){amount("saga:letter", 1)}, 1), BOUND);

    assert_reason(do_use(ada, in_bag("saga:letter", 1)), NONE);
    assert_reason(do_use(ada, in_bag("saga:letter", 1)), NOT_USABLE);
    assert_has(ada, "saga:letter", 1);
}
END_TEST

START_TEST(an_abandoned_quest_goes_on_from_where_it_was_and_gives_nothing_twice)
{
    assert_reason(do_abandon(ada, RATS), CANNOT_ABANDON);
    assert_reason(do_abandon(ada, 99), CANNOT_ABANDON);
    saga_accept_from("elder");
    saga_kill_rat();
    assert_reason(do_abandon(ada, RATS), NONE);
    saga_kill_rat();
    ck_assert_str_eq(saga_told_of(RATS), "");
    saga_accept_from("elder");
    ck_assert_str_eq(saga_told_of(RATS), "0: 1 0 0");
    assert_has(ada, "gold", 103);
}
END_TEST

START_TEST(gathering_crafting_using_and_wearing_count_once_a_stage_has_begun)
{
    stage_give(ada, "herb", 2);
    saga_accept_from("board");
    ck_assert_str_eq(saga_told_of(CHORES), "0: 0 0 0 0");
    saga_approach("herbs");
    ck_assert_str_eq(saga_told_of(CHORES), "0: 1 0 0 0");
    stage_run(600);
    assert_reason(do_craft(ada, "potion", 2), NONE);
    stage_run(600);
    assert_reason(do_use(ada, in_bag("potion", 1)), NONE);
    stage_run(2000);
    assert_reason(do_use(ada, in_bag("potion", 1)), NOT_NEEDED);
    ck_assert_str_eq(saga_told_of(CHORES), "0: 2 1 1 0");

    saga_approach("board");
    ck_assert_str_eq(saga_shown(), "-: Make a potion, and drink it in armour. ");
    stage_give(ada, "mail", 1);
    assert_reason(do_equip(ada, "mail"), NONE);
    stage_run(TICK_MS);
    assert_has(ada, "gold", 106);
}
END_TEST

START_TEST(nothing_is_given_or_counted_in_a_pause)
{
    game_set_paused(world, true);
    saga_approach("elder");
    assert_reason(saga_choose(0), PAUSED);
    do_walk_to(ada, (Tile){6, 2});
    stage_run(2000);
    ck_assert_str_eq(saga_told_of(WELCOME), "0: 0");
    ck_assert(!saga_has_earned(CHATTY));
    game_set_paused(world, false);
    stage_run(TICK_MS);
    ck_assert_int_eq(saga_state_of(WELCOME), QUEST_DONE);
}
END_TEST

/* Which of the bell's guises Holdings names, or -1. */
static int guise_of_bell(Player *player)
{
    const Pb__Holdings *holdings = stage_commit(player);
    if (!holdings->n_guises)
        return -1;
    ck_assert_uint_eq(holdings->n_guises, 1);
    ck_assert_uint_eq(holdings->guises[0]->spot, as_spot(saga_find("bell"))->def->id);
    return (int)holdings->guises[0]->guise;
}

START_TEST(each_player_sees_the_last_guise_that_holds_for_them)
{
    ck_assert_int_eq(guise_of_bell(ada), -1);
    saga_accept_from("elder");
    saga_visit_nook();
    ck_assert_int_eq(guise_of_bell(ada), 1);
    assert_reason(do_abandon(ada, RATS), NONE);
    ck_assert_int_eq(guise_of_bell(ada), 0);
    ck_assert_int_eq(guise_of_bell(stage_enter(NULL)), -1);
}
END_TEST

void add_tests(TCase *tests)
{
    saga_add_fixture(tests);
    tcase_add_test(
        tests, an_automatic_quest_begins_at_the_first_login_and_ends_on_passing_through_its_area);
    tcase_add_test(tests, a_quest_is_offered_recalled_and_handed_in_and_leads_to_the_next);
    tcase_add_test(tests, a_full_bag_refuses_a_hand_in_whole);
    tcase_add_test(tests, a_reward_that_comes_by_itself_waits_for_room);
    tcase_add_test(tests, a_hand_in_is_stale_once_its_goods_have_gone);
    tcase_add_test(tests, a_bound_item_cannot_be_parted_with);
    tcase_add_test(tests, an_abandoned_quest_goes_on_from_where_it_was_and_gives_nothing_twice);
    tcase_add_test(tests, gathering_crafting_using_and_wearing_count_once_a_stage_has_begun);
    tcase_add_test(tests, nothing_is_given_or_counted_in_a_pause);
    tcase_add_test(tests, each_player_sees_the_last_guise_that_holds_for_them);
}
