/* Progress in the story, across changes to the packs. */
#include <string.h>

#include "game/saga.h"
#include "protocol/message.h"
#include "protocol/save.pb-c.h"

static Pb__SavedFact *fact_in(const Pb__SavedCharacter *saved, const char *key)
{
    for (size_t i = 0; i < saved->n_facts; i++)
        if (strcmp(saved->facts[i]->fact, key) == 0)
            return saved->facts[i];
    return NULL;
}

START_TEST(progress_outlasts_its_definitions)
{
    Arena arena = {0};
    saga_accept_from("elder");
    saga_kill_rat();
    Pb__SavedCharacter *saved = stage_save_and_exit(ada);
    ck_assert_uint_eq(fact_in(saved, "quest saga:rats 1 kill arena:rat")->value, 1);
    saved = message_copy(&saved->base, &arena);
    stage_close();

    STAGE("@");
    saved = message_copy(&stage_save_and_exit(stage_enter(saved))->base, &arena);
    stage_close();

    stage_open_addon(SAGA_FOLDER);
    saga_come_back(saved);
    ck_assert_str_eq(saga_told_of(RATS), "0: 1 0 0");
    ck_assert(saga_has_earned(CHATTY));
    arena_free(&arena);
}
END_TEST

START_TEST(a_stage_that_was_finished_is_not_done_or_paid_for_again)
{
    saga_begin_post();
    assert_reason(do_use(ada, in_bag("saga:letter", 1)), NONE);
    stage_run(TICK_MS);

    /* As if "read" had been put before "ask" since the character finished that. */
    Pb__SavedCharacter *saved = stage_save_and_exit(ada);
    fact_in(saved, "quest saga:post read")->fact = message_text("quest saga:post ask");
    saga_come_back(saved);
    ck_assert_str_eq(saga_told_of(POST), "0: 0");
    assert_reason(do_use(ada, in_bag("saga:letter", 1)), NONE);
    stage_run(TICK_MS);
    ck_assert_str_eq(saga_told_of(POST), "2: 1 0");

    /* As if the one stage that was left had gone from the pack. */
    saved = stage_save_and_exit(ada);
    fact_in(saved, "achievement saga:chatty")->fact = message_text("quest saga:post ring");
    saga_come_back(saved);
    ck_assert_int_eq(saga_state_of(POST), QUEST_DONE);
    assert_has(ada, "gold", 113 + 1 + 1 + 4);
}
END_TEST

void add_tests(TCase *tests)
{
    saga_add_fixture(tests);
    tcase_add_test(tests, progress_outlasts_its_definitions);
    tcase_add_test(tests, a_stage_that_was_finished_is_not_done_or_paid_for_again);
}
