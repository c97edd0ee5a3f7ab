#include "game/bar.h"
#include "game/character.h"
#include "game/stage.h"
#include "limit.h"
#include "protocol/message.h"

static Player *ada;

/* She holds the sword, and has the bow in slot 1. */
static void enter(void)
{
    STAGE("@bmd");
    ada = stage_player((Tile){0, 0});
}

static void assert_slot(Pocket pocket, uint32_t slot, const char *item, int32_t count)
{
    const Amount *stack = belongings_at(&ada->belongings, pocket, slot);
    ck_assert_ptr_eq(stack->item, item ? stage_item(item) : NULL);
    ck_assert_int_eq(stack->count, count);
}

static void visit_banker(void)
{
    do_interact(ada, &stage_npc(0)->body);
    stage_run(TICK_MS);
}

START_TEST(a_new_character_gets_its_kit_through_the_ledger)
{
    stage_run(TICK_MS);
    assert_slot(POCKET_WORN, WEAR_WEAPON, "sword", 1);
    assert_slot(POCKET_BAG, 1, "bow", 1);
    ck_assert_int_eq(stage_ledger(ada, "gold"), 100);
    ck_assert_int_eq(stage_ledger(ada, "sword"), 1);
    ck_assert_uint_eq(stage_commit(ada)->n_receipts, 3);
    ck_assert_uint_eq(stage_commit(ada)->n_receipts, 0);
}
END_TEST

START_TEST(stacks_split_join_and_swap)
{
    stage_give(ada, "pebble", 17);
    assert_reason(do_move(ada, goods(POCKET_BAG, 2, "pebble", 4), POCKET_BAG, ANY_SLOT), NONE);
    assert_slot(POCKET_BAG, 2, "pebble", 6);
    assert_slot(POCKET_BAG, 4, "pebble", 4);

    assert_reason(do_move(ada, goods(POCKET_BAG, 2, "pebble", 6), POCKET_BAG, 3), NONE);
    assert_slot(POCKET_BAG, 2, "pebble", 3);
    assert_slot(POCKET_BAG, 3, "pebble", 10);

    assert_reason(do_move(ada, goods(POCKET_BAG, 3, "pebble", 9), POCKET_BAG, 1), NO_ROOM);
    assert_reason(do_move(ada, goods(POCKET_BAG, 3, "pebble", 10), POCKET_BAG, 1), NONE);
    assert_slot(POCKET_BAG, 1, "pebble", 10);
    assert_slot(POCKET_BAG, 3, "bow", 1);
}
END_TEST

START_TEST(a_stale_view_moves_nothing)
{
    stage_give(ada, "pebble", 5);
    assert_reason(do_drop(ada, goods(POCKET_BAG, 1, "pebble", 1)), NOT_OWNED);
    assert_reason(do_drop(ada, goods(POCKET_BAG, 31, "pebble", 1)), NOT_OWNED);
    assert_reason(do_drop(ada, goods(POCKET_WORN, 1, "sword", 1)), NOT_OWNED);
    assert_reason(do_move(ada, goods(POCKET_BAG, 2, "pebble", 6), POCKET_BAG, 9), NOT_OWNED);
    assert_has(ada, "pebble", 5);
    assert_has(ada, "bow", 1);
}
END_TEST

START_TEST(what_is_not_held_and_counts_of_0_and_minus_1_are_refused_everywhere)
{
    static const struct {
        const char *item;
        int32_t count;
        Pb__Refusal__Reason reason;
    } CASES[] = {
        {"ore", 1, REASON(NOT_OWNED)},
        {"pebble", 6, REASON(NOT_OWNED)},
        {"pebble", 0, REASON(BAD_COUNT)},
        {"pebble", -1, REASON(BAD_COUNT)},
    };
    Player *bo = stage_player((Tile){0, 0});
    stage_give(ada, "pebble", 5);
    do_invite(ada, bo);
    do_invite(bo, ada);
    Belongings before = ada->belongings;
    Pb__Goods what = in_bag(CASES[_i].item, CASES[_i].count);
    Pb__Amount offered = amount(CASES[_i].item, CASES[_i].count);

    visit_banker();
    ck_assert_int_eq(do_move(ada, what, POCKET_BANK, ANY_SLOT), CASES[_i].reason);
    ck_assert_int_eq(do_drop(ada, what), CASES[_i].reason);
    ck_assert_int_eq(do_offer(ada, &offered, 1), CASES[_i].reason);
    do_interact(ada, &stage_npc(1)->body);
    stage_run(TICK_MS);
    ck_assert_int_eq(do_sell(ada, what), CASES[_i].reason);
    ck_assert_int_eq(do_craft(ada, "potion", CASES[_i].count),
                     CASES[_i].count > 0 ? REASON(NO_INPUTS) : REASON(BAD_COUNT));
    for (size_t i = 0; i < BAG_SLOTS; i++)
        ck_assert_int_eq(ada->belongings.bag[i].count, before.bag[i].count);
    assert_has(ada, "gold", 100);
}
END_TEST

START_TEST(a_weapon_changes_places_with_the_one_held_even_in_a_full_bag)
{
    stage_fill_bag(ada);
    assert_reason(do_equip(ada, "bow"), NONE);
    assert_slot(POCKET_BAG, 1, "sword", 1);
    assert_reason(do_move(ada, goods(POCKET_WORN, 1, "bow", 1), POCKET_BAG, ANY_SLOT), NO_ROOM);
    assert_reason(do_move(ada, goods(POCKET_WORN, 1, "bow", 1), POCKET_BAG, 1), NONE);
    ck_assert_ptr_eq(ada->weapon, stage_item("sword"));
}
END_TEST

START_TEST(only_what_fits_the_slot_and_the_level_is_worn)
{
    stage_give(ada, "crown", 1);
    stage_give(ada, "pebble", 1);
    assert_reason(do_equip(ada, "pebble"), NOT_WEARABLE);
    assert_reason(do_equip(ada, "gold"), NOT_WEARABLE);
    assert_reason(do_move(ada, in_bag("bow", 1), POCKET_WORN, WEAR_HEAD), NOT_WEARABLE);
    assert_reason(do_equip(ada, "crown"), LOW_LEVEL);
    stage_promote(ada);
    assert_reason(do_equip(ada, "crown"), NONE);
    ck_assert_int_eq(ada->body.stats.damage, 5 + 3);
    ck_assert_int_eq(ada->body.stats.energy, 30 + 10);
}
END_TEST

START_TEST(armour_gives_no_health_by_being_put_on_and_off)
{
    stage_give(ada, "mail", 1);
    do_equip(ada, "mail");
    ck_assert_int_eq(ada->body.health, 100);
    stage_run(3000);
    ck_assert_int_eq(ada->body.health, 120);
    do_move(ada, goods(POCKET_WORN, WEAR_BODY, "mail", 1), POCKET_BAG, ANY_SLOT);
    ck_assert_int_eq(ada->body.health, 100);
}
END_TEST

START_TEST(putting_the_weapon_away_ends_the_attack_and_not_its_cooldown)
{
    Entity *dummy = &stage_npc(2)->body;
    do_attack(ada, dummy);
    while (dummy->health == 1000)
        stage_run(TICK_MS);
    do_move(ada, goods(POCKET_WORN, 1, "sword", 1), POCKET_BAG, ANY_SLOT);
    stage_run(TICK_MS);
    ck_assert_uint_eq(ada->body.target.id, 0);
    assert_reason(do_attack(ada, dummy), NO_WEAPON);
    do_equip(ada, "bow");
    assert_reason(do_skill(ada, "shoot", dummy), NOT_READY);
}
END_TEST

START_TEST(a_potion_is_used_only_when_it_helps_and_not_too_often)
{
    stage_give(ada, "potion", 3);
    assert_reason(do_use(ada, in_bag("bow", 1)), NOT_USABLE);
    assert_reason(do_use(ada, in_bag("potion", 1)), NOT_NEEDED);
    ada->body.health = 10;
    assert_reason(do_use(ada, in_bag("potion", 1)), NONE);
    ck_assert_int_eq(ada->body.health, 40);

    ada = stage_enter(stage_save_and_exit(ada));
    game_set_time(world, world->now_ms + 1999);
    assert_reason(do_use(ada, in_bag("potion", 1)), NOT_READY);
    game_set_time(world, world->now_ms + 1);
    assert_reason(do_use(ada, in_bag("potion", 1)), NONE);
    assert_has(ada, "potion", 1);
}
END_TEST

START_TEST(the_bank_stacks_what_the_bag_does_not)
{
    assert_reason(do_move(ada, in_bag("bow", 1), POCKET_BANK, ANY_SLOT), NO_BANK);
    visit_banker();
    for (int i = 0; i < 2; i++) {
        stage_give(ada, "relic", 25);
        assert_reason(do_move(ada, in_bag("relic", 25), POCKET_BANK, ANY_SLOT), NONE);
    }
    assert_slot(POCKET_BANK, 1, "relic", 50);
    assert_reason(do_move(ada, goods(POCKET_BANK, 1, "relic", 30), POCKET_BAG, ANY_SLOT), NO_ROOM);
    assert_reason(do_move(ada, goods(POCKET_BANK, 1, "relic", 5), POCKET_BAG, 1), NONE);
    assert_slot(POCKET_BANK, 1, "relic", 45);
    assert_has(ada, "relic", 5);
    assert_slot(POCKET_BAG, 2, "relic", 1);

    assert_reason(do_move(ada, in_bag("gold", 101), POCKET_BANK, ANY_SLOT), NO_GOLD);
    assert_reason(do_move(ada, in_bag("gold", 60), POCKET_BANK, 7), NONE);
    ada = stage_enter(stage_save_and_exit(ada));
    ck_assert_int_eq(stage_count(ada, POCKET_BANK, "gold"), 60);
    assert_slot(POCKET_BANK, 1, "relic", 45);
}
END_TEST

START_TEST(any_slot_of_the_bank_may_be_used_first)
{
    stage_give(ada, "pebble", 5);
    visit_banker();
    assert_reason(do_move(ada, in_bag("pebble", 3), POCKET_BANK, 2), NONE);
    assert_reason(do_move(ada, in_bag("bow", 1), POCKET_BANK, ANY_SLOT), NONE);
    assert_reason(do_move(ada, goods(POCKET_BANK, 2, "pebble", 1), POCKET_BANK, ANY_SLOT), NONE);
    assert_slot(POCKET_BANK, 3, "pebble", 1);
    assert_reason(do_move(ada, goods(POCKET_BANK, 4, "pebble", 1), POCKET_BAG, ANY_SLOT),
                  NOT_OWNED);
    assert_reason(do_move(ada, in_bag("pebble", 2), POCKET_BANK, BANK_SLOTS), NONE);

    ada = stage_enter(stage_save_and_exit(ada));
    assert_slot(POCKET_BANK, BANK_SLOTS - 1, NULL, 0);
    assert_slot(POCKET_BANK, BANK_SLOTS, "pebble", 2);
    ck_assert_ptr_null(belongings_at(&ada->belongings, POCKET_BANK, BANK_SLOTS + 1));
}
END_TEST

START_TEST(a_full_bank_takes_only_more_of_what_it_has)
{
    int32_t most = (int32_t)limit("Slots of the bank", 1);
    for (int32_t slot = 1; slot <= limit("Slots of the bank", 0); slot++)
        belongings_set(&ada->belongings, POCKET_BANK, slot,
                       (Amount){stage_item("pebble"), most - (slot == 1)});
    stage_give(ada, "pebble", 2);
    visit_banker();
    assert_reason(do_move(ada, in_bag("bow", 1), POCKET_BANK, ANY_SLOT), BANK_FULL);
    assert_reason(do_move(ada, in_bag("pebble", 1), POCKET_BANK, ANY_SLOT), NONE);
    assert_reason(do_move(ada, in_bag("pebble", 1), POCKET_BANK, ANY_SLOT), BANK_FULL);
}
END_TEST

START_TEST(an_item_whose_definition_has_gone_is_inert_until_it_returns)
{
    Pb__SavedCharacter *saved = stage_save_and_exit(ada);
    saved->worn[0]->item = saved->bag[0]->item = message_text("lost:axe");
    ada = stage_enter(saved);
    ck_assert_ptr_null(ada->weapon);
    ck_assert_str_eq(stage_commit(ada)->stacks[0]->key, "lost:axe");
    Pb__Goods axe = goods(POCKET_BAG, 1, NULL, 1);
    assert_reason(do_drop(ada, axe), INERT);
    assert_reason(do_use(ada, axe), INERT);
    assert_reason(do_move(ada, axe, POCKET_WORN, ANY_SLOT), INERT);
    visit_banker();
    assert_reason(do_move(ada, axe, POCKET_BANK, ANY_SLOT), NONE);

    saved = stage_save_and_exit(ada);
    ck_assert_str_eq(saved->bank[0]->item, "lost:axe");
    ck_assert_str_eq(saved->worn[0]->item, "lost:axe");
    saved->worn[0]->item = message_text("arena:relic");
    ck_assert_ptr_eq(stage_enter(saved)->weapon, stage_item("relic"));
}
END_TEST

START_TEST(recipes_professions_and_shortcuts_outlast_their_definitions)
{
    Pb__SavedCharacter *saved = stage_save_and_exit(ada);
    Pb__SavedProfession weaving = PB__SAVED_PROFESSION__INIT;
    weaving.profession = message_text("lost:weaving");
    weaving.experience = 77;
    saved->professions = (Pb__SavedProfession *[]){&weaving};
    saved->recipes = (char *[]){message_text("lost:rug")};
    saved->n_professions = saved->n_recipes = 1;
    saved->bar[0]->skill = message_text("lost:spin");

    ada = stage_enter(saved);
    Pb__Holdings *holdings = stage_commit(ada);
    ck_assert_uint_eq(holdings->n_recipes, 0);
    ck_assert_int_eq(holdings->bar->shortcuts[0]->kind, PB__SHORTCUT__KIND__EMPTY);
    assert_reason(do_set_bar(ada, holdings->bar->shortcuts, 2), NONE);
    saved = stage_save_and_exit(ada);
    ck_assert_uint_eq(saved->professions[0]->experience, 77);
    ck_assert_str_eq(saved->recipes[0], "lost:rug");
    ck_assert_str_eq(saved->bar[0]->skill, "lost:spin");
}
END_TEST

START_TEST(a_pack_that_changes_an_item_takes_nothing_away)
{
    Pb__SavedCharacter *saved = stage_save_and_exit(ada);
    saved->bag[0]->count = 3;
    saved->worn[0]->item = message_text("arena:mail");
    saved->wounds = 110;
    ada = stage_enter(saved);
    ck_assert_int_eq(ada->body.stats.armour, 0);
    ck_assert_int_eq(ada->body.health, 1);
    assert_reason(do_equip(ada, "bow"), NONE);
    assert_slot(POCKET_BAG, 1, "bow", 2);
    assert_slot(POCKET_BAG, 2, "mail", 1);
}
END_TEST

START_TEST(a_save_that_could_not_be_loaded_whole_is_not_sound)
{
    Pb__SavedCharacter *saved = stage_save_and_exit(ada);
    ck_assert(character_is_sound(saved));
    uint32_t *const fields[] = {&saved->bag[0]->slot, &saved->worn[0]->count, &saved->gold};
    *fields[_i] = GOLD_MAX + 1;
    ck_assert(!character_is_sound(saved));
}
END_TEST

START_TEST(the_bar_is_saved_and_a_new_skill_takes_its_first_gap)
{
    Pb__Shortcut gap = {0}, potion = {.kind = PB__SHORTCUT__KIND__ITEM, .id = 999};
    assert_reason(do_set_bar(ada, (Pb__Shortcut *[]){&gap, &potion}, 2), UNKNOWN_COMMAND);
    potion.id = stage_item("potion")->id;
    assert_reason(do_set_bar(ada, (Pb__Shortcut *[]){&gap, &potion}, 2), NONE);
    stage_promote(ada);
    ada = stage_enter(stage_save_and_exit(ada));
    ck_assert_ptr_eq(ada->bar[0].skill, stage_skill("whirl"));
    ck_assert_ptr_eq(ada->bar[1].item, stage_item("potion"));
    ck_assert_ptr_eq(ada->bar[2].skill, stage_skill("taint"));
}
END_TEST

/* With potions, but for one skill in the third slot. */
static void fill_bar_around(const char *skill)
{
    for (size_t i = 0; i < BAR_SLOTS; i++)
        ada->bar[i] = (Shortcut){.item = stage_item("potion")};
    ada->bar[2] = (Shortcut){.skill = stage_skill(skill)};
}

START_TEST(on_a_full_bar_a_new_skill_displaces_only_those_of_other_weapons)
{
    fill_bar_around("smite");
    bar_offer(ada, stage_skill("whirl"));
    ck_assert_ptr_eq(ada->bar[2].skill, stage_skill("smite"));
    fill_bar_around("shoot");
    stage_promote(ada);
    ck_assert_ptr_eq(ada->bar[2].skill, stage_skill("whirl"));
    ck_assert_ptr_eq(ada->bar[BAR_SLOTS - 1].item, stage_item("potion"));
}
END_TEST

START_TEST(a_skill_for_a_weapon_not_in_use_waits_until_that_is_taken_up)
{
    assert_reason(do_set_bar(ada, NULL, 0), NONE);
    bar_offer(ada, stage_skill("shoot"));
    ck_assert_ptr_null(ada->bar[0].skill);
    assert_reason(do_equip(ada, "bow"), NONE);
    ck_assert_ptr_eq(ada->bar[0].skill, stage_skill("shoot"));
    ck_assert_ptr_null(ada->bar[1].skill);
}
END_TEST

START_TEST(swapping_weapons_spares_the_skills_of_the_one_put_away)
{
    fill_bar_around("smite");
    assert_reason(do_equip(ada, "bow"), NONE);
    ck_assert_ptr_eq(ada->bar[2].skill, stage_skill("smite"));
}
END_TEST

START_TEST(handling_goods_has_a_limit)
{
    const char *row = "Commands that handle goods, interact or set the bar";
    for (int i = 0; i < limit(row, 0); i++)
        assert_reason(do_move(ada, in_bag("bow", 1), POCKET_BAG, ANY_SLOT), NONE);
    assert_reason(do_move(ada, in_bag("bow", 1), POCKET_BAG, ANY_SLOT), NOT_READY);
    stage_run(limit(row, 1));
    assert_reason(do_move(ada, in_bag("bow", 1), POCKET_BAG, ANY_SLOT), NONE);
}
END_TEST

START_TEST(what_is_taken_off_joins_its_like_in_the_bank)
{
    stage_give(ada, "sword", 1);
    visit_banker();
    do_move(ada, in_bag("sword", 1), POCKET_BANK, 1);
    assert_reason(do_move(ada, goods(POCKET_WORN, 1, "sword", 1), POCKET_BANK, 1), NONE);
    assert_slot(POCKET_BANK, 1, "sword", 2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter, stage_close);
    tcase_add_test(tests, a_new_character_gets_its_kit_through_the_ledger);
    tcase_add_test(tests, stacks_split_join_and_swap);
    tcase_add_test(tests, a_stale_view_moves_nothing);
    tcase_add_loop_test(tests, what_is_not_held_and_counts_of_0_and_minus_1_are_refused_everywhere,
                        0, 4);
    tcase_add_test(tests, a_weapon_changes_places_with_the_one_held_even_in_a_full_bag);
    tcase_add_test(tests, only_what_fits_the_slot_and_the_level_is_worn);
    tcase_add_test(tests, armour_gives_no_health_by_being_put_on_and_off);
    tcase_add_test(tests, putting_the_weapon_away_ends_the_attack_and_not_its_cooldown);
    tcase_add_test(tests, a_potion_is_used_only_when_it_helps_and_not_too_often);
    tcase_add_test(tests, the_bank_stacks_what_the_bag_does_not);
    tcase_add_test(tests, any_slot_of_the_bank_may_be_used_first);
    tcase_add_test(tests, a_full_bank_takes_only_more_of_what_it_has);
    tcase_add_test(tests, an_item_whose_definition_has_gone_is_inert_until_it_returns);
    tcase_add_test(tests, recipes_professions_and_shortcuts_outlast_their_definitions);
    tcase_add_test(tests, a_pack_that_changes_an_item_takes_nothing_away);
    tcase_add_loop_test(tests, a_save_that_could_not_be_loaded_whole_is_not_sound, 0, 3);
    tcase_add_test(tests, the_bar_is_saved_and_a_new_skill_takes_its_first_gap);
    tcase_add_test(tests, on_a_full_bar_a_new_skill_displaces_only_those_of_other_weapons);
    tcase_add_test(tests, a_skill_for_a_weapon_not_in_use_waits_until_that_is_taken_up);
    tcase_add_test(tests, swapping_weapons_spares_the_skills_of_the_one_put_away);
    tcase_add_test(tests, handling_goods_has_a_limit);
    tcase_add_test(tests, what_is_taken_off_joins_its_like_in_the_bank);
}
