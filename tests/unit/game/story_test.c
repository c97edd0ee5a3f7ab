/* The quests, dialogues and achievements of tests/fixtures/saga. */
#include <stdio.h>
#include <string.h>

#include "game/conversation.h"
#include "game/growth.h"
#include "game/progress.h"
#include "game/stage.h"
#include "protocol/message.h"
#include "protocol/save.pb-c.h"

enum { WELCOME, RATS, POST, CHORES, CLIMB };
enum { HUNTER, CHATTY, GROWN, BUSY, FRIENDLY };

static Player *ada;
static Arena arena;

static void enter(void)
{
    stage_open_addon(SOURCE_DIR "/tests/fixtures/saga");
    ada = stage_enter(NULL);
    stage_run(TICK_MS);
}

static void leave(void)
{
    arena_free(&arena);
}

static Entity *find(const char *name)
{
    for (EntityId id = 1; id < world->entities.count; id++) {
        Entity *entity = world->entities.items[id];
        const char *key = as_npc(entity)    ? as_npc(entity)->def->key
                          : as_spot(entity) ? as_spot(entity)->def->key
                                            : ":";
        if (strcmp(strchr(key, ':') + 1, name) == 0)
            return entity;
    }
    ck_abort_msg("there is no %s", name);
}

static void approach(const char *name)
{
    assert_reason(do_interact(ada, find(name)), NONE);
    stage_run(250);
}

/* The conversation as text: each page with its speaker, then each choice in brackets. */
static const char *shown(void)
{
    static const char *const KINDS[] = {
        "", "accept:", "proceed:", "offer:", "reminder:", "services"};
    static char text[1024];
    const Pb__Conversation *conversation = conversation_describe(ada, &arena);
    FILE *out = fmemopen(text, sizeof text, "w");
    *text = '\0';
    for (size_t i = 0; i < conversation->n_pages; i++) {
        const Pb__Page *page = conversation->pages[i];
        const char *speakers[] = {"-", "I", world->content->npcs[page->npc].name};
        fprintf(out, "%s: %s ", speakers[page->speaker], page->text);
    }
    for (size_t i = 0; i < conversation->n_choices; i++)
        fprintf(out, "[%s%s]", KINDS[conversation->choices[i]->kind],
                conversation->choices[i]->text);
    fclose(out);
    return text;
}

static Pb__Refusal__Reason choose(uint32_t choice)
{
    Pb__Refusal__Reason reason = do_choose(ada, ada->conversation->turn, choice);
    stage_run(100);
    return reason;
}

static void kill_rat(void)
{
    Entity *rat = find("rat");
    while (!rat->present || !rat->health)
        stage_run(500);
    assert_reason(do_attack(ada, rat), NONE);
    stage_run(1000);
    ck_assert_int_eq(rat->health, 0);
}

static QuestState state_of(size_t quest)
{
    return progress_state(ada, &world->content->quests[quest]);
}

static bool has_earned(size_t achievement)
{
    return progress_has(ada, world->content->achievements[achievement].fact);
}

/* Its stage, from 0, and then its counts, as Holdings tells them. */
static const char *told_of(uint32_t quest)
{
    static char text[64];
    const Pb__Holdings *holdings = stage_commit(ada);
    for (size_t i = 0; i < holdings->n_quests; i++) {
        const Pb__ActiveQuest *active = holdings->quests[i];
        int length = snprintf(text, sizeof text, "%u:", active->stage);
        for (size_t goal = 0; goal < active->n_counts; goal++)
            length +=
                snprintf(text + length, sizeof text - (size_t)length, " %u", active->counts[goal]);
        if (active->quest == quest)
            return text;
    }
    return "";
}

static void accept_from(const char *giver)
{
    approach(giver);
    assert_reason(choose(0), NONE);
}

static void prepare_rats(void)
{
    accept_from("elder");
    kill_rat();
    kill_rat();
    stage_give(ada, "herb", 4);
}

static void begin_post(void)
{
    prepare_rats();
    accept_from("elder");
    assert_reason(choose(0), NONE);
}

static void visit_nook(void)
{
    do_walk_to(ada, (Tile){8, 2});
    stage_run(2000);
}

static Pb__SavedFact *fact_in(const Pb__SavedCharacter *saved, const char *key)
{
    for (size_t i = 0; i < saved->n_facts; i++)
        if (strcmp(saved->facts[i]->fact, key) == 0)
            return saved->facts[i];
    return NULL;
}

static void come_back(const Pb__SavedCharacter *saved)
{
    ada = stage_enter(saved);
    stage_run(TICK_MS);
}

START_TEST(an_automatic_quest_begins_at_the_first_login_and_ends_on_passing_through_its_area)
{
    ck_assert_str_eq(shown(), "Elder: Over here, Player 1. ");
    assert_reason(do_abandon(ada, WELCOME), CANNOT_ABANDON);
    assert_reason(choose(0), STALE_CHOICE);
    visit_nook();
    ck_assert_str_eq(shown(), "-: Snug. ");
    ck_assert_int_eq(state_of(WELCOME), QUEST_DONE);
    assert_reason(do_end_conversation(ada), NONE);
    ck_assert_ptr_null(ada->conversation);

    come_back(stage_save_and_exit(ada));
    ck_assert_ptr_null(ada->conversation);
    assert_has(ada, "pick", 1);
}
END_TEST

START_TEST(a_quest_is_offered_recalled_and_handed_in_and_leads_to_the_next)
{
    approach("elder");
    ck_assert_str_eq(shown(), "Elder: Rats! I: Where? -: He points. [accept:Gladly.]");
    assert_reason(choose(0), NONE);
    ck_assert_ptr_null(ada->conversation);
    kill_rat();
    stage_give(ada, "herb", 4);
    ck_assert_str_eq(told_of(RATS), "0: 1 3 0");
    approach("elder");
    ck_assert_str_eq(shown(), "Elder: Well? ");

    kill_rat();
    approach("elder");
    ck_assert_str_eq(shown(), "Elder: Peace at last. [proceed:Here.]");
    assert_reason(choose(0), NONE);
    ck_assert_str_eq(shown(), "Elder: Take this. [accept:]");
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
    prepare_rats();
    stage_fill_bag(ada);
    approach("elder");
    assert_reason(choose(0), NO_ROOM);
    assert_reason(do_drop(ada, in_bag("relic", 1)), NONE);
    assert_reason(choose(0), NO_ROOM);
    assert_has(ada, "herb", 4);
    assert_has(ada, "gold", 103);
    ck_assert_str_eq(told_of(RATS), "0: 2 3 0");

    /* The herbs' own slot is room enough. */
    assert_reason(do_drop(ada, in_bag("herb", 1)), NONE);
    assert_reason(choose(0), NONE);
    assert_has(ada, "hammer", 1);
}
END_TEST

START_TEST(a_reward_that_comes_by_itself_waits_for_room)
{
    stage_fill_bag(ada);
    visit_nook();
    assert_reason(stage_last_refusal(), REWARD_WAITS);
    come_back(stage_save_and_exit(ada));
    ck_assert_str_eq(told_of(WELCOME), "0: 1");
    assert_reason(do_drop(ada, in_bag("relic", 1)), NONE);
    stage_run(TICK_MS);
    assert_has(ada, "pick", 1);
    ck_assert_int_eq(state_of(WELCOME), QUEST_DONE);
}
END_TEST

START_TEST(a_stale_or_repeated_choice_does_nothing)
{
    stage_give(ada, "herb", 6);
    approach("ferryman");
    assert_reason(choose(1), NONE);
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

START_TEST(a_hand_in_is_stale_once_its_goods_have_gone)
{
    prepare_rats();
    approach("elder");
    assert_reason(do_drop(ada, in_bag("herb", 2)), NONE);
    assert_reason(choose(0), STALE_CHOICE);
    ck_assert_int_eq(state_of(RATS), QUEST_ACTIVE);
}
END_TEST

START_TEST(a_choice_that_cannot_be_paid_for_takes_nothing)
{
    stage_give(ada, "herb", 1);
    approach("ferryman");
    assert_reason(choose(1), NONE);
    assert_reason(choose(0), NOT_OWNED);
    assert_has(ada, "gold", 100);
    ck_assert_str_eq(shown(), "Ferryman: Two herbs and a coin. [Done.]");
}
END_TEST

START_TEST(choices_come_and_go_with_their_conditions)
{
    approach("ferryman");
    ck_assert_str_eq(shown(), "Ferryman: Going somewhere? [A gift?][Trade?][Work?]");
    assert_reason(choose(0), NONE);
    ck_assert_str_eq(shown(), "Ferryman: Once. [Trade?][Work?]");
    assert_reason(choose(1), NONE);
    ck_assert_ptr_null(ada->conversation);

    come_back(stage_save_and_exit(ada));
    stage_give(ada, "gold", 1);
    approach("ferryman");
    ck_assert_str_eq(shown(), "Ferryman: Going somewhere? [Trade?][Up.][Bless me.]");
    stage_give(ada, "ore", 1);
    assert_reason(choose(2), STALE_CHOICE);
    stage_promote(ada);
    ada->body.health = 1;
    assert_reason(choose(2), NONE);
    ck_assert_int_eq(ada->body.health, ada->body.stats.health);
    ck_assert_uint_eq(ada->body.effects.count, 1);
}
END_TEST

START_TEST(a_fare_is_paid_with_the_journey)
{
    approach("ferryman");
    assert_reason(choose(2), NONE);
    approach("ferryman");
    assert_reason(choose(2), NONE);
    assert_has(ada, "gold", 95);
    ck_assert_str_eq(ada->destination.zone->key, "saga:tower");
    ck_assert_int_eq(ada->destination.tile.x, 3);
    ck_assert_ptr_null(ada->conversation);
}
END_TEST

START_TEST(services_take_one_click_unless_there_is_more_to_say)
{
    approach("tutor");
    ck_assert_str_eq(stage_last_line(), "Sit up.");
    ck_assert_uint_eq(ada->visiting.id, find("tutor")->id);
    approach("forge");
    ck_assert_uint_eq(ada->visiting.id, find("forge")->id);
    approach("bell");
    assert_reason(stage_last_refusal(), NOTHING_HAPPENS);

    begin_post();
    assert_reason(do_use(ada, in_bag("saga:letter", 1)), NONE);
    stage_run(TICK_MS);
    approach("merchant");
    ck_assert_uint_eq(ada->visiting.id, find("merchant")->id);
    ck_assert_str_eq(told_of(POST), "1: 1 0");
    approach("tutor");
    ck_assert_str_eq(shown(), "Tutor: Ring the bell. [proceed:][services]");
    assert_reason(do_buy(ada, "herb", 1), NO_SHOP);
    assert_reason(choose(0), NONE);
    approach("bell");
    assert_has(ada, "saga:letter", 0);
    assert_has(ada, "gold", 120);

    approach("tutor");
    ck_assert_str_eq(shown(), "Tutor: Yes? [Teach me.]");
    assert_reason(choose(0), NONE);
    ck_assert_uint_eq(ada->visiting.id, find("tutor")->id);
    approach("ferryman");
    ck_assert_str_eq(shown(), "Ferryman: I heard that. ");
}
END_TEST

START_TEST(a_bound_item_cannot_be_parted_with)
{
    begin_post();
    Player *bob = stage_enter(NULL);
    assert_reason(do_drop(ada, in_bag("saga:letter", 1)), BOUND);
    approach("merchant");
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
    accept_from("elder");
    kill_rat();
    assert_reason(do_abandon(ada, RATS), NONE);
    kill_rat();
    ck_assert_str_eq(told_of(RATS), "");
    accept_from("elder");
    ck_assert_str_eq(told_of(RATS), "0: 1 0 0");
    assert_has(ada, "gold", 103);
}
END_TEST

START_TEST(gathering_crafting_using_and_wearing_count_once_a_stage_has_begun)
{
    stage_give(ada, "herb", 2);
    accept_from("board");
    ck_assert_str_eq(told_of(CHORES), "0: 0 0 0 0");
    approach("herbs");
    ck_assert_str_eq(told_of(CHORES), "0: 1 0 0 0");
    stage_run(600);
    assert_reason(do_craft(ada, "potion", 2), NONE);
    stage_run(600);
    assert_reason(do_use(ada, in_bag("potion", 1)), NONE);
    stage_run(2000);
    assert_reason(do_use(ada, in_bag("potion", 1)), NOT_NEEDED);
    ck_assert_str_eq(told_of(CHORES), "0: 2 1 1 0");

    approach("board");
    ck_assert_str_eq(shown(), "-: Make a potion, and drink it in armour. ");
    stage_give(ada, "mail", 1);
    assert_reason(do_equip(ada, "mail"), NONE);
    stage_run(TICK_MS);
    assert_has(ada, "gold", 106);
}
END_TEST

START_TEST(everyone_who_shares_in_a_kill_has_it_counted)
{
    Player *bob = stage_enter(NULL), *idler = stage_enter(NULL);
    Entity *rat = find("rat");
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
    kill_rat();
    ck_assert(!has_earned(GROWN) && !has_earned(CHATTY));
    begin_post();
    ck_assert(has_earned(HUNTER) && has_earned(GROWN) && has_earned(CHATTY) && !has_earned(BUSY));
    visit_nook();
    ck_assert(has_earned(BUSY) && !has_earned(FRIENDLY));

    come_back(stage_save_and_exit(ada));
    for (int i = 0; i < 3; i++)
        kill_rat();
    assert_has(ada, "blade", 1);
    ck_assert_uint_eq(stage_commit(ada)->n_achievements, 4);
}
END_TEST

START_TEST(nothing_is_given_or_counted_in_a_pause)
{
    game_set_paused(world, true);
    approach("elder");
    assert_reason(choose(0), PAUSED);
    do_walk_to(ada, (Tile){6, 2});
    stage_run(2000);
    ck_assert_str_eq(told_of(WELCOME), "0: 0");
    ck_assert(!has_earned(CHATTY));
    game_set_paused(world, false);
    stage_run(TICK_MS);
    ck_assert_int_eq(state_of(WELCOME), QUEST_DONE);
}
END_TEST

START_TEST(progress_outlasts_its_definitions)
{
    accept_from("elder");
    kill_rat();
    Pb__SavedCharacter *saved = stage_save_and_exit(ada);
    ck_assert_uint_eq(fact_in(saved, "quest saga:rats 1 kill arena:rat")->value, 1);
    saved = message_copy(&saved->base, &arena);
    stage_close();

    STAGE("@");
    saved = message_copy(&stage_save_and_exit(stage_enter(saved))->base, &arena);
    stage_close();

    stage_open_addon(SOURCE_DIR "/tests/fixtures/saga");
    come_back(saved);
    ck_assert_str_eq(told_of(RATS), "0: 1 0 0");
    ck_assert(has_earned(CHATTY));
}
END_TEST

START_TEST(a_stage_that_was_finished_is_not_done_or_paid_for_again)
{
    begin_post();
    assert_reason(do_use(ada, in_bag("saga:letter", 1)), NONE);
    stage_run(TICK_MS);

    /* As if "read" had been put before "ask" since the character finished that. */
    Pb__SavedCharacter *saved = stage_save_and_exit(ada);
    fact_in(saved, "quest saga:post read")->fact = message_text("quest saga:post ask");
    come_back(saved);
    ck_assert_str_eq(told_of(POST), "0: 0");
    assert_reason(do_use(ada, in_bag("saga:letter", 1)), NONE);
    stage_run(TICK_MS);
    ck_assert_str_eq(told_of(POST), "2: 1 0");

    /* As if the one stage that was left had gone from the pack. */
    saved = stage_save_and_exit(ada);
    fact_in(saved, "achievement saga:chatty")->fact = message_text("quest saga:post ring");
    come_back(saved);
    ck_assert_int_eq(state_of(POST), QUEST_DONE);
    assert_has(ada, "gold", 113 + 1 + 1 + 4);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter, leave);
    stage_add_fixture(tests);
    tcase_add_test(
        tests, an_automatic_quest_begins_at_the_first_login_and_ends_on_passing_through_its_area);
    tcase_add_test(tests, a_quest_is_offered_recalled_and_handed_in_and_leads_to_the_next);
    tcase_add_test(tests, a_full_bag_refuses_a_hand_in_whole);
    tcase_add_test(tests, a_reward_that_comes_by_itself_waits_for_room);
    tcase_add_test(tests, a_stale_or_repeated_choice_does_nothing);
    tcase_add_test(tests, a_hand_in_is_stale_once_its_goods_have_gone);
    tcase_add_test(tests, a_choice_that_cannot_be_paid_for_takes_nothing);
    tcase_add_test(tests, choices_come_and_go_with_their_conditions);
    tcase_add_test(tests, a_fare_is_paid_with_the_journey);
    tcase_add_test(tests, services_take_one_click_unless_there_is_more_to_say);
    tcase_add_test(tests, a_bound_item_cannot_be_parted_with);
    tcase_add_test(tests, an_abandoned_quest_goes_on_from_where_it_was_and_gives_nothing_twice);
    tcase_add_test(tests, gathering_crafting_using_and_wearing_count_once_a_stage_has_begun);
    tcase_add_test(tests, everyone_who_shares_in_a_kill_has_it_counted);
    tcase_add_test(tests, an_achievement_is_earned_and_rewarded_once);
    tcase_add_test(tests, nothing_is_given_or_counted_in_a_pause);
    tcase_add_test(tests, progress_outlasts_its_definitions);
    tcase_add_test(tests, a_stage_that_was_finished_is_not_done_or_paid_for_again);
}
