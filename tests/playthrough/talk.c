#include "talk.h"

#include "fight.h"
#include "game/conversation.h"
#include "game/progress.h"
#include "game/topics.h"
#include "game/visit.h"
#include "travel.h"

enum { TURNS_MAX = 20, NODES_AHEAD_MAX = 4 };

typedef struct {
    const QuestDef *quest;
    bool is_business;
} Purpose;

int32_t talk_count_words(const char *text)
{
    int32_t words = 1;
    for (; *text; text++)
        words += *text == ' ';
    return words;
}

static void read_pages(Bot *bot, const PageList *pages)
{
    for (size_t i = 0; i < pages->count; i++)
        bot->tally.words += talk_count_words(pages->items[i].text);
}

/* Whether the choice serves the purpose, or leads to one that does within that many nodes. */
/* NOLINTNEXTLINE(misc-no-recursion): `nodes` bounds it */
static bool serves(const Bot *bot, const DialogueChoice *choice, Purpose purpose, int32_t nodes)
{
    Option option = {CHOICE(REPLY), .choice = choice};
    if (!topics_is_open(bot->realm.world, bot->realm.player, &option))
        return false;
    if (purpose.quest ? choice->outcome.starts == purpose.quest
                      : purpose.is_business && choice->outcome.opens)
        return true;
    for (size_t i = 0; nodes && choice->next && i < choice->next->choice_count; i++)
        if (serves(bot, &choice->next->choices[i], purpose, nodes - 1))
            return true;
    return false;
}

static bool suits(const Bot *bot, const Option *option, Purpose purpose, int32_t nodes)
{
    if (option->kind == CHOICE(REPLY))
        return serves(bot, option->choice, purpose, nodes);
    if (option->kind == CHOICE(SERVICES))
        return purpose.is_business;
    return option->kind != CHOICE(REMINDER);
}

/* The shortest way to its purpose. False if there is none. */
static bool choose(Bot *bot, const Conversation *conversation, Purpose purpose)
{
    for (int32_t nodes = 0; nodes <= NODES_AHEAD_MAX; nodes++) {
        for (uint32_t i = 0; i < conversation->options.count; i++) {
            if (!suits(bot, &conversation->options.items[i], purpose, nodes))
                continue;
            read_pages(bot, &conversation->pages);
            Pb__Choose choice = {.turn = conversation->turn, .choice = i};
            return bot_click(bot, COMMAND(CHOOSE, .choose = &choice));
        }
    }
    return false;
}

void talk_finish(Bot *bot)
{
    for (const Conversation *shown; (shown = bot->realm.player->conversation);) {
        read_pages(bot, shown->host.id ? &shown->pages : &shown->asides);
        bot_click(bot, COMMAND(END_CONVERSATION, .end_conversation = NOTHING));
    }
}

static void converse(Bot *bot, Interlocutor who, Purpose purpose)
{
    const Entity *host = who.npc ? (Entity *)travel_to_npc(bot, who.npc)
                                 : (Entity *)travel_to_spot(bot, who.fixture);
    if (!host || !bot_click(bot, COMMAND(INTERACT, .interact = host->id)) ||
        !fight_await_errand(bot))
        return;
    for (int32_t turn = 0; turn < TURNS_MAX && bot->realm.player->conversation; turn++)
        if (!choose(bot, bot->realm.player->conversation, purpose))
            break;
    talk_finish(bot);
}

void talk_to(Bot *bot, Interlocutor who, const QuestDef *quest)
{
    converse(bot, who, (Purpose){.quest = quest});
}

bool talk_business(Bot *bot, const NpcDef *npc)
{
    if (visit_host(bot->realm.world, bot->realm.player) != npc)
        converse(bot, (Interlocutor){.npc = npc}, (Purpose){.is_business = true});
    return visit_host(bot->realm.world, bot->realm.player) == npc;
}

Interlocutor talk_find_giver(const Bot *bot, const QuestDef *quest)
{
    const Realm *realm = &bot->realm;
    if (!progress_may_begin(realm->world, realm->player, quest))
        return (Interlocutor){0};
    for (size_t id = 0; !interlocutor_exists(quest->giver) && id < realm->content->dialogue_count;
         id++) {
        const DialogueDef *dialogue = &realm->content->dialogues[id];
        DialogueChoice greeting = {.next = &dialogue->start};
        if (topics_find_dialogue(realm->world, realm->player, dialogue->with) == dialogue &&
            serves(bot, &greeting, (Purpose){.quest = quest}, NODES_AHEAD_MAX))
            return dialogue->with;
    }
    return quest->giver;
}
