/* The limits of play that no other story reaches. */

#include "game/stage.h"
#include "limit.h"

static Player *stage_corridor(int64_t length)
{
    char row[256] = "@";
    memset(row + 1, '.', (size_t)length);
    STAGE(row);
    return stage_player((Tile){0, 0});
}

START_TEST(steps_may_come_only_so_early)
{
    Player *ada = stage_corridor(10);
    int64_t step_ms = limit("Steps", 0);
    for (int64_t early_ms = 0; early_ms <= limit("Steps", 1); early_ms += step_ms)
        assert_reason(do_step(ada, DIR_RIGHT), NONE);
    stage_run(step_ms - TICK_MS);
    assert_reason(do_step(ada, DIR_RIGHT), NOT_READY);
    stage_run(TICK_MS);
    assert_reason(do_step(ada, DIR_RIGHT), NONE);
}
END_TEST

START_TEST(a_walk_may_be_only_so_long)
{
    int32_t most = (int32_t)limit("A walk", 0);
    Player *ada = stage_corridor(most + 1);
    do_walk_to(ada, (Tile){most + 1, 0});
    stage_run(TICK_MS);
    assert_at(ada, 0, 0);
    stage_run(limit("Steps", 0));
    assert_reason(do_walk_to(ada, (Tile){most, 0}), NONE);
    stage_run((most + 1) * limit("Steps", 0));
    assert_at(ada, most, 0);
}
END_TEST

START_TEST(a_click_may_be_only_so_deep_in_a_wall)
{
    STAGE("@.##########");
    Player *ada = stage_player((Tile){0, 0});
    int32_t deepest = 1 + (int32_t)limit("A walk", 1);
    assert_reason(do_walk_to(ada, (Tile){deepest + 1, 0}), NO_PATH);
    assert_reason(do_walk_to(ada, (Tile){deepest, 0}), NONE);
}
END_TEST

START_TEST(the_bag_has_only_so_many_slots)
{
    Player *ada = stage_corridor(1);
    stage_fill_bag(ada);
    ck_assert_int_eq(stage_count(ada, POCKET_BAG, "relic") + stage_count(ada, POCKET_BAG, "bow"),
                     limit("Slots of the bag", 0));
    assert_reason(do_move(ada, goods(POCKET_WORN, WEAR_WEAPON, "sword", 1), POCKET_BAG, ANY_SLOT),
                  NO_ROOM);
}
END_TEST

START_TEST(the_bar_has_only_so_many_slots)
{
    Player *ada = stage_corridor(1);
    Pb__Shortcut empty = PB__SHORTCUT__INIT, *shortcuts[32];
    for (size_t i = 0; i < COUNT_OF(shortcuts); i++)
        shortcuts[i] = &empty;
    size_t most = (size_t)limit("Slots of the skill bar", 0);
    assert_reason(do_set_bar(ada, shortcuts, most + 1), BAD_COUNT);
    assert_reason(do_set_bar(ada, shortcuts, most), NONE);
}
END_TEST

START_TEST(a_craft_may_have_only_so_many_rounds)
{
    Player *ada = stage_corridor(1);
    stage_give(ada, "herb", 20);
    int32_t most = (int32_t)limit("Rounds of a craft", 0);
    assert_reason(do_craft(ada, "potion", most + 1), BAD_COUNT);
    assert_reason(do_craft(ada, "potion", most), NONE);
}
END_TEST

START_TEST(a_partner_may_be_only_so_far)
{
    int32_t most = (int32_t)limit("Distance of a trade", 0);
    Player *ada = stage_corridor(most + 1);
    assert_reason(do_invite(ada, stage_player((Tile){most + 1, 0})), TOO_FAR);
    assert_reason(do_invite(ada, stage_player((Tile){most, 0})), NONE);
}
END_TEST

START_TEST(invitations_may_come_in_a_burst_and_then_at_a_pace)
{
    Player *ada = stage_corridor(1);
    for (int64_t left = limit("Invitations to trade", 0); left; left--)
        assert_reason(do_invite(ada, stage_enter(NULL)), NONE);
    stage_run(limit("Invitations to trade", 1) - TICK_MS);
    assert_reason(do_invite(ada, stage_enter(NULL)), NOT_READY);
    stage_run(TICK_MS);
    assert_reason(do_invite(ada, stage_enter(NULL)), NONE);
}
END_TEST

START_TEST(a_crowd_can_drop_only_so_much_in_a_zone)
{
    enum { EACH = 40, APART = 3 };
    stage_corridor(200);
    Player *player = NULL;
    int64_t most = limit("Things dropped in a zone", 0);
    for (int32_t dropped = 0; dropped <= most; dropped++) {
        if (dropped % EACH == 0)
            player = stage_player((Tile){1 + dropped / EACH * APART, 0});
        ck_assert_int_eq(do_drop(player, in_bag("gold", 1)),
                         dropped < most ? REASON(NONE) : REASON(GROUND_FULL));
    }
}
END_TEST

START_TEST(a_line_costs_more_the_more_who_hear_it)
{
    static const Pb__Channel CHANNELS[] = {PB__CHANNEL__NEARBY, PB__CHANNEL__ZONE,
                                           PB__CHANNEL__WORLD};
    Player *ada = stage_corridor(1);
    int64_t cost_ms = limit("A player's chat", 1 + _i);
    for (int64_t debt_ms = 0; debt_ms <= limit("A player's chat", 0); debt_ms += cost_ms)
        assert_reason(do_say(ada, CHANNELS[_i], "hi"), NONE);
    stage_run(cost_ms - TICK_MS);
    assert_reason(do_say(ada, CHANNELS[_i], "hi"), CHAT_TOO_FAST);
    stage_run(TICK_MS);
    assert_reason(do_say(ada, CHANNELS[_i], "hi"), NONE);
}
END_TEST

START_TEST(a_zone_hears_only_so_many_lines_from_everyone)
{
    Player *late = stage_corridor(1);
    for (int64_t left = limit("Everyone's chat to a zone", 0); left; left--)
        assert_reason(do_say(stage_enter(NULL), PB__CHANNEL__ZONE, "hi"), NONE);
    assert_reason(do_say(late, PB__CHANNEL__ZONE, "hi"), CHAT_TOO_FAST);
    stage_run(limit("Everyone's chat to a zone", 1));
    assert_reason(do_say(late, PB__CHANNEL__ZONE, "hi"), NONE);
    assert_reason(do_say(late, PB__CHANNEL__ZONE, "hi"), CHAT_TOO_FAST);
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_test(tests, steps_may_come_only_so_early);
    tcase_add_test(tests, a_walk_may_be_only_so_long);
    tcase_add_test(tests, a_click_may_be_only_so_deep_in_a_wall);
    tcase_add_test(tests, the_bag_has_only_so_many_slots);
    tcase_add_test(tests, the_bar_has_only_so_many_slots);
    tcase_add_test(tests, a_craft_may_have_only_so_many_rounds);
    tcase_add_test(tests, a_partner_may_be_only_so_far);
    tcase_add_test(tests, invitations_may_come_in_a_burst_and_then_at_a_pace);
    tcase_add_test(tests, a_crowd_can_drop_only_so_much_in_a_zone);
    tcase_add_loop_test(tests, a_line_costs_more_the_more_who_hear_it, 0, 3);
    tcase_add_test(tests, a_zone_hears_only_so_many_lines_from_everyone);
}
