#include "game/stage.h"
#include "game/standing.h"
#include "limit.h"
#include "protocol/message.h"

static Pb__Standing standing_of(const char *name)
{
    Pb__Standing standing = PB__STANDING__INIT;
    standing.name = message_text(name);
    return standing;
}

static bool apply(Player *player, Pb__Notice__Kind kind, const char *subject, uint64_t number)
{
    Pb__Notice notice = PB__NOTICE__INIT;
    notice.kind = kind;
    notice.subject = message_text(subject);
    notice.number = number;
    return standing_apply(world, player, &notice);
}

static bool grant(Player *player, const char *item, uint64_t count)
{
    return apply(player, PB__NOTICE__KIND__GRANTED, stage_item(item)->key, count);
}

START_TEST(a_mute_covers_every_channel_until_it_ends)
{
    STAGE("@");
    Player *ada = stage_player((Tile){0, 0});
    Pb__Standing standing = standing_of("Ada");
    standing.muted_ms = 10000;
    standing_set(world, ada, &standing);
    for (Pb__Channel channel = PB__CHANNEL__NEARBY; channel <= PB__CHANNEL__WHISPER; channel++)
        assert_reason(do_say(ada, channel, "hello"), MUTED);

    stage_run(10000 - TICK_MS);
    ck_assert_int_eq(standing_check_voice(world, ada).detail, 1);
    stage_run(TICK_MS);
    assert_reason(do_say(ada, PB__CHANNEL__NEARBY, "hello"), NONE);
}
END_TEST

START_TEST(a_line_said_just_before_a_rename_keeps_the_old_name)
{
    STAGE("@");
    Player *ada = stage_player((Tile){0, 0});
    Pb__Standing standing = standing_of("Ada");
    standing_set(world, ada, &standing);
    assert_reason(do_say(ada, PB__CHANNEL__NEARBY, "hello"), NONE);
    const Pb__ChatLine *line = world->events.items[world->events.count - 1].line;

    standing = standing_of("Bo");
    standing_set(world, ada, &standing);
    ck_assert_str_eq(line->from, "Ada");
    ck_assert_str_eq(ada->name, "Bo");
}
END_TEST

START_TEST(a_grant_goes_to_the_bag_or_else_the_bank_or_else_waits)
{
    STAGE("@");
    Player *ada = stage_player((Tile){0, 0});
    ck_assert(grant(ada, "ore", 2));
    assert_has(ada, "ore", 2);

    stage_fill_bag(ada);
    ck_assert(grant(ada, "ore", 1000));
    assert_has(ada, "ore", 2);
    ck_assert_int_eq(stage_count(ada, POCKET_BANK, "ore"), 1000);

    ck_assert(!grant(ada, "ore", INT32_MAX));
    ck_assert(!apply(ada, PB__NOTICE__KIND__GRANTED, "gone:elixir", 1));
    stage_run(TICK_MS);
    ck_assert_int_eq(stage_ledger(ada, "ore"), 1002);
}
END_TEST

START_TEST(nothing_is_applied_while_it_could_not_be_saved)
{
    STAGE("@");
    Player *ada = stage_player((Tile){0, 0});
    game_set_paused(world, true);
    ck_assert(!grant(ada, "ore", 1));
    assert_has(ada, "ore", 0);
}
END_TEST

START_TEST(a_rescue_raises_the_dead_and_a_grant_waits_until_they_arrive)
{
    STAGE("@#.");
    Player *ada = stage_player((Tile){2, 0});
    ada->body.health = 0;
    ck_assert(apply(ada, PB__NOTICE__KIND__RESCUED, "", 0));
    ck_assert_int_eq(ada->body.health, ada->body.stats.health);
    ck_assert_ptr_eq(ada->destination.zone, ada->safe_zone);
    ck_assert(!grant(ada, "ore", 1));
}
END_TEST

static void ignore(Player *player, Player *pest)
{
    Pb__Standing standing = standing_of("Ada");
    standing.ignored = &pest->character;
    standing.n_ignored = 1;
    standing_set(world, player, &standing);
}

static bool is_told_of_a_trade(const Player *player)
{
    for (size_t i = 0; i < world->events.count; i++) {
        Event event = world->events.items[i];
        if (event.subject == &player->body &&
            (event.kind == EVENT_TRADE || event.kind == EVENT_REFUSED))
            return true;
    }
    return false;
}

/* Once ignored and once not. */
START_TEST(an_ignored_invitation_to_trade_looks_like_an_unanswered_one)
{
    STAGE("@.");
    Player *ada = stage_player((Tile){0, 0}), *bo = stage_player((Tile){1, 0});
    if (_i)
        ignore(ada, bo);
    assert_reason(do_invite(bo, ada), NONE);
    do_end_trade(bo);
    ck_assert(is_told_of_a_trade(ada) == !_i);

    assert_reason(do_invite(bo, ada), NONE);
    stage_run(limit("Invitations to trade", 2) - 1000);
    ck_assert_int_eq(bo->trade.stage, PB__TRADE__STAGE__INVITING);
    stage_run(2000);
    assert_reason(stage_last_refusal(), TRADE_DECLINED);
}
END_TEST

START_TEST(one_who_is_ignored_keeps_nobody_from_trading_and_can_be_invited)
{
    STAGE("@.");
    Player *ada = stage_player((Tile){0, 0}), *bo = stage_player((Tile){1, 0});
    Player *cy = stage_player((Tile){1, 0});
    ignore(ada, bo);
    do_invite(bo, ada);
    assert_reason(do_invite(cy, ada), NONE);
    ck_assert(ada->trade.partner == cy && !bo->trade.partner && is_told_of_a_trade(ada));

    assert_reason(do_invite(ada, bo), NONE);
    assert_reason(do_invite(bo, ada), NONE);
    ck_assert_int_eq(ada->trade.stage, PB__TRADE__STAGE__OPEN);
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_test(tests, a_mute_covers_every_channel_until_it_ends);
    tcase_add_test(tests, a_line_said_just_before_a_rename_keeps_the_old_name);
    tcase_add_test(tests, a_grant_goes_to_the_bag_or_else_the_bank_or_else_waits);
    tcase_add_test(tests, nothing_is_applied_while_it_could_not_be_saved);
    tcase_add_test(tests, a_rescue_raises_the_dead_and_a_grant_waits_until_they_arrive);
    tcase_add_loop_test(tests, an_ignored_invitation_to_trade_looks_like_an_unanswered_one, 0, 2);
    tcase_add_test(tests, one_who_is_ignored_keeps_nobody_from_trading_and_can_be_invited);
}
