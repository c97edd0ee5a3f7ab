#include "game/saga.h"

#include <stdio.h>
#include <string.h>

#include "game/conversation.h"
#include "game/progress.h"

Player *ada;
static Arena arena;

static void enter(void)
{
    stage_open_addon(SAGA_FOLDER);
    ada = stage_enter(NULL);
    stage_run(TICK_MS);
}

static void leave(void)
{
    arena_free(&arena);
}

Entity *saga_find(const char *name)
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

void saga_approach(const char *name)
{
    assert_reason(do_interact(ada, saga_find(name)), NONE);
    stage_run(250);
}

const char *saga_shown(void)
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

Pb__Refusal__Reason saga_choose(uint32_t choice)
{
    Pb__Refusal__Reason reason = do_choose(ada, ada->conversation->turn, choice);
    stage_run(100);
    return reason;
}

void saga_kill_rat(void)
{
    Entity *rat = saga_find("rat");
    while (!rat->present || !rat->health)
        stage_run(500);
    assert_reason(do_attack(ada, rat), NONE);
    stage_run(1000);
    ck_assert_int_eq(rat->health, 0);
}

QuestState saga_state_of(size_t quest)
{
    return progress_state(ada, &world->content->quests[quest]);
}

bool saga_has_earned(size_t achievement)
{
    return progress_has(ada, world->content->achievements[achievement].fact);
}

const char *saga_told_of(uint32_t quest)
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

void saga_accept_from(const char *giver)
{
    saga_approach(giver);
    assert_reason(saga_choose(0), NONE);
}

void saga_prepare_rats(void)
{
    saga_accept_from("elder");
    saga_kill_rat();
    saga_kill_rat();
    stage_give(ada, "herb", 4);
}

void saga_begin_post(void)
{
    saga_prepare_rats();
    saga_accept_from("elder");
    assert_reason(saga_choose(0), NONE);
}

void saga_visit_nook(void)
{
    do_walk_to(ada, (Tile){8, 2});
    stage_run(2000);
}

void saga_come_back(const Pb__SavedCharacter *saved)
{
    ada = stage_enter(saved);
    stage_run(TICK_MS);
}

void saga_add_fixture(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter, leave);
    stage_add_fixture(tests);
}
