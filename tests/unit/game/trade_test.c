#include "game/player.h"
#include "game/stage.h"
#include "limit.h"

static Player *ada, *bo;

static void enter(void)
{
    STAGE("@...........>o");
    ada = stage_player((Tile){0, 0});
    bo = stage_player((Tile){1, 0});
    stage_give(ada, "pebble", 15);
}

/* Her 12 pebbles for his bow and 30 gold. */
static void bargain(void)
{
    assert_reason(do_invite(ada, bo), NONE);
    assert_reason(do_invite(bo, ada), NONE);
    assert_reason(do_offer(ada, (Pb__Amount[]){amount("pebble", 12)}, 1), NONE);
    assert_reason(do_offer(bo, (Pb__Amount[]){amount("bow", 1), amount("gold", 30)}, 2), NONE);
}

static Pb__Refusal__Reason agree(Player *player)
{
    return do_accept(player, player->trade.version);
}

static void assert_unchanged(void)
{
    assert_has(ada, "gold", 100);
    assert_has(bo, "bow", 1);
    assert_has(bo, "pebble", 0);
}

START_TEST(goods_change_hands_when_both_have_accepted)
{
    bargain();
    assert_reason(agree(ada), NONE);
    assert_reason(agree(ada), NONE);
    assert_unchanged();
    uint32_t version = bo->trade.version;
    assert_reason(agree(bo), NONE);
    assert_reason(do_accept(bo, version), NOT_TRADING);
    stage_run(TICK_MS);
    assert_has(ada, "bow", 2);
    assert_has(ada, "gold", 130);
    assert_has(bo, "pebble", 12);
    ck_assert_int_eq(stage_ledger(bo, "gold"), 70);
    ck_assert_int_eq(stage_ledger(ada, "pebble"), 3);
}
END_TEST

START_TEST(any_change_withdraws_both_acceptances)
{
    bargain();
    agree(bo);
    uint32_t seen = ada->trade.version;
    if (_i == 0)
        do_offer(ada, NULL, 0);
    else if (_i == 1)
        do_drop(ada, in_bag("pebble", 4));
    else
        do_equip(bo, "bow");
    assert_reason(do_accept(ada, seen), OFFER_CHANGED);
    assert_reason(agree(ada), NONE);
    ck_assert(!bo->trade.accepts);
    assert_reason(do_accept(bo, seen), OFFER_CHANGED);
    assert_has(bo, "pebble", 0);
}
END_TEST

START_TEST(an_acceptance_from_an_earlier_trade_is_refused)
{
    bargain();
    uint32_t seen = bo->trade.version;
    do_end_trade(ada);
    bargain();
    agree(ada);
    assert_reason(do_accept(bo, seen), OFFER_CHANGED);
}
END_TEST

START_TEST(a_trade_that_does_not_fit_is_not_made_and_both_are_told_why)
{
    if (_i == 0)
        stage_fill_bag(bo);
    else
        stage_give(ada, "gold", GOLD_MAX - 129);
    bargain();
    agree(bo);
    ck_assert_int_eq(agree(ada), _i == 0 ? REASON(PARTNER_FULL) : REASON(TOO_MUCH_GOLD));
    ck_assert(!ada->trade.accepts && !bo->trade.accepts);
    agree(ada);
    ck_assert_int_eq(agree(bo), _i == 0 ? REASON(NO_ROOM) : REASON(PARTNER_FULL));
    assert_has(ada, "pebble", 15);
    assert_has(bo, "gold", 100);
}
END_TEST

START_TEST(full_bags_can_swap)
{
    stage_fill_bag(ada);
    stage_fill_bag(bo);
    bargain();
    do_offer(ada, (Pb__Amount[]){amount("pebble", 5)}, 1);
    agree(ada);
    assert_reason(agree(bo), NONE);
    assert_has(bo, "pebble", 5);
}
END_TEST

START_TEST(distance_a_portal_a_death_or_a_lost_socket_cancels_it)
{
    world_jump(world, &ada->body, (Tile){_i == 0 ? 0 : 9, 0});
    world_jump(world, &bo->body, (Tile){10, 0});
    bargain();
    agree(bo);
    if (_i == 3) {
        player_let_go(world, bo);
    } else {
        do_step(bo, DIR_RIGHT);
        if (_i == 1)
            do_step(bo, DIR_RIGHT);
        while (_i == 2 && bo->body.health)
            stage_run(TICK_MS);
    }
    assert_reason(agree(ada), NOT_TRADING);
    ck_assert_ptr_null(bo->trade.partner);
    assert_unchanged();
}
END_TEST

START_TEST(an_invitation_can_be_declined_lapses_and_cannot_be_rained_down)
{
    Player *cy = stage_player((Tile){2, 0});
    assert_reason(do_invite(ada, ada), NO_TARGET);
    do_invite(ada, bo);
    assert_reason(do_offer(ada, NULL, 0), NOT_TRADING);
    assert_reason(do_invite(cy, bo), PARTNER_BUSY);
    do_end_trade(bo);
    stage_run(TICK_MS);
    assert_reason(stage_last_refusal(), TRADE_DECLINED);

    do_invite(ada, bo);
    do_invite(ada, cy);
    ck_assert_ptr_null(bo->trade.partner);
    assert_reason(do_invite(ada, bo), NOT_READY);
    stage_run(limit("Invitations to trade", 2) - 100);
    ck_assert_ptr_eq(cy->trade.partner, ada);
    stage_run(400);
    ck_assert_ptr_null(cy->trade.partner);
}
END_TEST

START_TEST(an_offer_names_each_thing_once_and_only_so_many)
{
    bargain();
    Pb__Amount twice[] = {amount("pebble", 10), amount("pebble", 10)};
    assert_reason(do_offer(ada, twice, 2), UNKNOWN_COMMAND);

    Pb__Amount many[OFFER_ITEMS_MAX + 2] = {amount("gold", 1)};
    for (size_t i = 1; i < COUNT_OF(many); i++) {
        const char *name = world->content->items[i].key + sizeof "arena";
        stage_give(ada, name, 1);
        many[i] = amount(name, 1);
    }
    size_t with_gold = (size_t)limit("An offer in a trade", 0) + 1;
    assert_reason(do_offer(ada, many, with_gold + 1), OFFER_TOO_LARGE);
    assert_reason(do_offer(ada, many, with_gold), NONE);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter, stage_close);
    tcase_add_test(tests, goods_change_hands_when_both_have_accepted);
    tcase_add_loop_test(tests, any_change_withdraws_both_acceptances, 0, 3);
    tcase_add_test(tests, an_acceptance_from_an_earlier_trade_is_refused);
    tcase_add_loop_test(tests, a_trade_that_does_not_fit_is_not_made_and_both_are_told_why, 0, 2);
    tcase_add_test(tests, full_bags_can_swap);
    tcase_add_loop_test(tests, distance_a_portal_a_death_or_a_lost_socket_cancels_it, 0, 4);
    tcase_add_test(tests, an_invitation_can_be_declined_lapses_and_cannot_be_rained_down);
    tcase_add_test(tests, an_offer_names_each_thing_once_and_only_so_many);
}
