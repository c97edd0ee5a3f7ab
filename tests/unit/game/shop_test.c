#include "game/stage.h"
#include "limit.h"

static Player *ada;

static void visit(size_t npc)
{
    assert_reason(do_interact(ada, &stage_npc(npc)->body), NONE);
    while (ada->visiting.id != stage_npc(npc)->body.id)
        stage_run(TICK_MS);
}

static void enter(void)
{
    STAGE("@....#m", "t......");
    ada = stage_player((Tile){0, 0});
}

START_TEST(a_shop_is_open_only_to_one_who_stands_by_it)
{
    assert_reason(do_buy(ada, "pick", 1), NO_SHOP);
    visit(0);
    assert_reason(do_buy(ada, "pick", 1), NONE);
    do_step(ada, DIR_LEFT);
    assert_reason(do_buy(ada, "pick", 1), NO_SHOP);
    stage_run(250);
    ck_assert_uint_eq(ada->visiting.id, 0);
}
END_TEST

START_TEST(a_purchase_is_whole_or_absent)
{
    visit(0);
    assert_reason(do_buy(ada, "relic", 1), NOT_SOLD);
    assert_reason(do_buy(ada, "gold", 1), NOT_SOLD);
    assert_reason(do_buy(ada, "pebble", 51), NO_GOLD);
    assert_reason(do_buy(ada, "mail", STACK_MAX), NO_GOLD);
    stage_give(ada, "pebble", 7);
    stage_fill_bag(ada);
    assert_reason(do_buy(ada, "pebble", 4), NO_ROOM);
    assert_has(ada, "gold", 100);
    assert_reason(do_buy(ada, "pebble", 3), NONE);
    stage_run(TICK_MS);
    assert_has(ada, "gold", 94);
    ck_assert_int_eq(stage_ledger(ada, "gold"), 94);
    ck_assert_int_eq(stage_ledger(ada, "pebble"), 10);
}
END_TEST

START_TEST(a_shop_pays_its_own_price_or_else_the_value)
{
    stage_give(ada, "blade", 1);
    stage_give(ada, "ore", 30);
    visit(0);
    assert_reason(do_sell(ada, in_bag("bow", 1)), NOT_BOUGHT);
    assert_reason(do_sell(ada, in_bag("gold", 1)), NOT_BOUGHT);
    assert_reason(do_sell(ada, in_bag("blade", 1)), NONE);
    assert_reason(do_sell(ada, in_bag("ore", 25)), NONE);
    assert_has(ada, "gold", 100 + 50 + 25 * 2);
}
END_TEST

START_TEST(a_sale_that_would_pass_the_gold_cap_is_refused_whole)
{
    stage_give(ada, "gold", (int32_t)limit("Gold", 0) - 101);
    stage_give(ada, "ore", 1);
    stage_give(ada, "pebble", 1);
    visit(0);
    assert_reason(do_sell(ada, in_bag("ore", 1)), TOO_MUCH_GOLD);
    assert_has(ada, "ore", 1);
    assert_reason(do_sell(ada, in_bag("pebble", 1)), NONE);
    assert_has(ada, "gold", GOLD_MAX);
}
END_TEST

START_TEST(a_recipe_is_learned_once_from_a_teacher_or_a_scroll)
{
    stage_give(ada, "herb", 3);
    stage_give(ada, "scroll", 2);
    assert_reason(do_craft(ada, "tonic", 1), UNKNOWN_RECIPE);
    assert_reason(do_learn(ada, "tonic"), NO_TEACHER);
    visit(1);
    assert_reason(do_learn(ada, "blade"), NO_TEACHER);
    assert_reason(_i ? do_learn(ada, "tonic") : do_use(ada, in_bag("scroll", 1)), NONE);
    assert_reason(do_learn(ada, "tonic"), ALREADY_KNOWN);
    assert_reason(do_use(ada, in_bag("scroll", 1)), ALREADY_KNOWN);
    assert_has(ada, "gold", _i ? 70 : 100);
    assert_has(ada, "scroll", _i ? 2 : 1);
    assert_reason(do_craft(stage_enter(stage_save_and_exit(ada)), "tonic", 1), NONE);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter, stage_close);
    tcase_add_test(tests, a_shop_is_open_only_to_one_who_stands_by_it);
    tcase_add_test(tests, a_purchase_is_whole_or_absent);
    tcase_add_test(tests, a_shop_pays_its_own_price_or_else_the_value);
    tcase_add_test(tests, a_sale_that_would_pass_the_gold_cap_is_refused_whole);
    tcase_add_loop_test(tests, a_recipe_is_learned_once_from_a_teacher_or_a_scroll, 0, 2);
}
