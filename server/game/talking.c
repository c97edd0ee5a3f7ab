#include "game/talking.h"

#include "game/ai.h"
#include "game/chat.h"
#include "game/deeds.h"
#include "game/outcomes.h"
#include "game/progress.h"
#include "game/quests.h"
#include "game/recital.h"
#include "game/signals.h"
#include "game/topics.h"
#include "game/visit.h"

typedef struct {
    World *world;
    Player *player;
    Entity *host;
    Interlocutor who;
} Meeting;

/* An outcome may have taken the player away. */
static bool goes_on(const Meeting *meeting)
{
    const Player *player = meeting->player;
    return !player->destination.zone &&
           visit_follow(meeting->world, player, entity_ref(meeting->host));
}

static Conversation *say(const Meeting *meeting, Pages pages)
{
    return conversation_turn(meeting->world, meeting->player, meeting->host, pages);
}

static void add_services(const Meeting *meeting, Conversation *conversation)
{
    for (size_t i = 0; i < conversation->options.count; i++) {
        const DialogueChoice *choice = conversation->options.items[i].choice;
        if (choice && choice->outcome.opens)
            return;
    }
    if (interlocutor_has_services(meeting->who))
        array_push(&conversation->options, (Option){.kind = CHOICE(SERVICES)});
}

static void open_services(const Meeting *meeting)
{
    conversation_leave(meeting->world, meeting->player);
    if (goes_on(meeting) && interlocutor_has_services(meeting->who))
        visit_set(meeting->world, meeting->player, meeting->host);
}

/* The services stay at hand, since a full bag may need the shop before it can take a reward. */
static void present(const Meeting *meeting, Pages pages, Option option)
{
    Conversation *conversation = say(meeting, pages);
    conversation->quest = option.quest;
    if (option.kind != CHOICE(REMINDER))
        array_push(&conversation->options, option);
    add_services(meeting, conversation);
}

static void present_topic(const Meeting *meeting, Option topic)
{
    const QuestDef *quest = topic.quest;
    if (topic.kind == CHOICE(OFFER)) {
        present(meeting, quest->offer, (Option){CHOICE(ACCEPT), quest->accept, .quest = quest});
        return;
    }
    const QuestStage *stage = progress_stage(meeting->player, quest);
    Page journal = {SPEAKER_NARRATOR, .text = stage->journal};
    present(meeting, stage->reminder.count ? stage->reminder : (Pages){&journal, 1}, topic);
}

static void add_topics(const Meeting *meeting, Conversation *conversation)
{
    Topics topics = topics_list(meeting->world, meeting->player, meeting->who);
    for (size_t i = 0; i < topics.count; i++)
        array_push(&conversation->options, topics.options[i]);
}

/* `node` is NULL for a last word. */
static void present_node(const Meeting *meeting, const DialogueDef *dialogue,
                         const DialogueNode *node, Pages pages)
{
    Conversation *conversation = say(meeting, pages);
    conversation->dialogue = dialogue;
    if (node == &dialogue->start)
        add_topics(meeting, conversation);
    for (size_t i = 0; node && i < node->choice_count; i++) {
        Option option = {CHOICE(REPLY), node->choices[i].text, .choice = &node->choices[i]};
        if (topics_is_open(meeting->world, meeting->player, &option))
            array_push(&conversation->options, option);
    }
    if (node == &dialogue->start)
        add_services(meeting, conversation);
    if (!pages.count && !conversation->options.count)
        conversation_leave(meeting->world, meeting->player);
}

static void present_menu(const Meeting *meeting)
{
    Npc *npc = as_npc(meeting->host);
    bool greets = npc && npc->def->line_count;
    Page greeting = {SPEAKER_HOST, .text = greets ? chat_next_line(meeting->player, npc) : NULL};
    Conversation *conversation = say(meeting, (Pages){&greeting, greets});
    add_topics(meeting, conversation);
    add_services(meeting, conversation);
}

typedef enum { NOTHING_DUE, DEALT_WITH, PRESENTED } Business;

/* Meets the goals that are due and have no words, up to one that has. */
static Business take_up_due(const Meeting *meeting)
{
    World *world = meeting->world;
    Player *player = meeting->player;
    Business business = NOTHING_DUE;
    while (goes_on(meeting)) {
        Option due = topics_find_due(world, player, meeting->who);
        if (!due.quest)
            break;
        if (due.objective->say.count) {
            present(meeting, due.objective->say, due);
            return PRESENTED;
        }
        business = DEALT_WITH;
        Result result = world->paused ? refuse(REASON(PAUSED), 0)
                                      : quests_meet(world, player, due.quest, due.objective);
        if (refused(result)) {
            world_report_refusal(world, player, player->errand.sequence, result);
            break;
        }
        quests_review(world, player);
    }
    return business;
}

/* False if they have nothing to add to their lines. */
static bool present_opening(const Meeting *meeting)
{
    const DialogueDef *dialogue =
        topics_find_dialogue(meeting->world, meeting->player, meeting->who);
    Topics topics = topics_list(meeting->world, meeting->player, meeting->who);
    if (dialogue)
        present_node(meeting, dialogue, &dialogue->start, dialogue->start.say);
    else if (topics.count == 1 && !interlocutor_has_services(meeting->who))
        present_topic(meeting, topics.options[0]);
    else if (topics.count)
        present_menu(meeting);
    return dialogue || topics.count;
}

static bool note_meeting(const Meeting *meeting)
{
    Interlocutor who = meeting->who;
    if (!who.fixture)
        return deeds_note(meeting->world, meeting->player, DEED_TALK, who.npc, 1);
    return who.fixture->is_fixture &&
           deeds_note(meeting->world, meeting->player, DEED_USE, who.fixture, 1);
}

Result talking_as_usual(World *world, Player *player, Entity *host)
{
    Meeting meeting = {world, player, host, interlocutor_of(host)};
    if (!goes_on(&meeting) || present_opening(&meeting))
        return ok();

    Npc *npc = as_npc(host);
    bool has_lines = npc && npc->def->line_count;
    if (has_lines)
        chat_hear_npc(world, player, npc);
    open_services(&meeting);
    if (has_lines || interlocutor_has_services(meeting.who))
        return ok();
    return refuse(npc ? REASON(NOTHING_TO_SAY) : REASON(NOTHING_HAPPENS), 0);
}

static Result leave_to_script(World *world, Player *player, Entity *host)
{
    if (world->paused)
        return refuse(REASON(PAUSED), 0);
    if (as_npc(host))
        ai_attend(world, as_npc(host));
    array_push(&world->cues, (Cue){CUE_APPROACHED, host, .player = player});
    return ok();
}

Result talking_begin(World *world, Player *player, Entity *host)
{
    Meeting meeting = {world, player, host, interlocutor_of(host)};
    conversation_leave(world, player);
    bool has_counted = note_meeting(&meeting);
    has_counted |= signals_note_use(world, host, player);
    Business business = take_up_due(&meeting);
    if (business == PRESENTED || !goes_on(&meeting))
        return ok();
    Result result = host->answers ? leave_to_script(world, player, host)
                                  : talking_as_usual(world, player, host);
    return has_counted || business == DEALT_WITH ? ok() : result;
}

static Result reply(const Meeting *meeting, const DialogueDef *dialogue,
                    const DialogueChoice *choice)
{
    World *world = meeting->world;
    const Outcome *outcome = &choice->outcome;
    Transfer transfer = {
        .actor = meeting->player, .cause = CAUSE(DIALOGUE), .about = dialogue->key};
    Result result = outcome->starts ? quests_begin(world, &transfer, outcome->starts, outcome)
                                    : outcomes_run(world, &transfer, outcome, NULL);
    if (refused(result))
        return result;
    if (choice->once)
        progress_set(world, meeting->player, choice->once, 1);

    if (outcome->opens)
        open_services(meeting);
    else if (goes_on(meeting) && !outcome->zone)
        present_node(meeting, dialogue, choice->next,
                     choice->say.count || !choice->next ? choice->say : choice->next->say);
    return ok();
}

/* One piece of business leads to the next, with no need to click again. */
static Result advance_quest(const Meeting *meeting, Option option)
{
    World *world = meeting->world;
    Player *player = meeting->player;
    Transfer transfer = quests_transfer(player, option.quest);
    Result result = option.objective ? quests_meet(world, player, option.quest, option.objective)
                                     : quests_begin(world, &transfer, option.quest, NULL);
    if (refused(result))
        return result;
    quests_review(world, player);
    if (take_up_due(meeting) == PRESENTED)
        return ok();
    Topics topics = topics_list(world, player, meeting->who);
    if (option.objective && goes_on(meeting) && topics.options[0].kind == CHOICE(OFFER))
        present_topic(meeting, topics.options[0]);
    else
        conversation_leave(world, player);
    return ok();
}

Result talking_choose(World *world, Player *player, const Pb__Choose *message)
{
    const Conversation *conversation = player->conversation;
    Entity *host = conversation_host(world, player);
    if (!host || message->turn != conversation->turn ||
        message->choice >= conversation->options.count)
        return refuse(REASON(STALE_CHOICE), 0);
    if (conversation->is_scripted) {
        recital_answer(world, player, message->choice);
        return ok();
    }
    Option option = conversation->options.items[message->choice];
    if (!topics_is_open(world, player, &option))
        return refuse(REASON(STALE_CHOICE), 0);

    Meeting meeting = {world, player, host, conversation->with};
    switch (option.kind) {
    case CHOICE(REPLY):
        return reply(&meeting, conversation->dialogue, option.choice);
    case CHOICE(ACCEPT):
    case CHOICE(PROCEED):
        return advance_quest(&meeting, option);
    case CHOICE(SERVICES):
        open_services(&meeting);
        return ok();
    default:
        present_topic(&meeting, option);
        return ok();
    }
}
