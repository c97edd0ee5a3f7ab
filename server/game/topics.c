#include "game/topics.h"

#include "game/progress.h"

static bool reminds_of(const Player *player, const QuestDef *quest, Interlocutor who)
{
    const QuestStage *stage = progress_stage(player, quest);
    /* The journal's words are not worth a click on the way to a shop. */
    if (!stage || (!stage->reminder.count && interlocutor_has_services(who)))
        return false;
    for (size_t i = 0; i < stage->objective_count; i++)
        if (interlocutor_equal(stage->objectives[i].with, who) &&
            !progress_has(player, stage->objectives[i].fact))
            return true;
    return interlocutor_equal(quest->giver, who);
}

static void add(Topics *topics, Pb__Choice__Kind kind, const QuestDef *quest)
{
    if (topics->count < TOPICS_MAX)
        topics->options[topics->count++] = (Option){kind, .quest = quest};
}

Topics topics_list(const World *world, const Player *player, Interlocutor who)
{
    const QuestDef *quests = world->content->quests;
    Topics topics = {0};
    for (size_t i = 0; i < world->content->quest_count; i++)
        if (interlocutor_equal(quests[i].giver, who) &&
            progress_may_begin(world, player, &quests[i]))
            add(&topics, CHOICE(OFFER), &quests[i]);
    for (size_t i = 0; i < world->content->quest_count; i++)
        if (reminds_of(player, &quests[i], who))
            add(&topics, CHOICE(REMINDER), &quests[i]);
    return topics;
}

Option topics_find_due(const World *world, const Player *player, Interlocutor who)
{
    for (size_t id = 0; id < world->content->quest_count; id++) {
        const QuestDef *quest = &world->content->quests[id];
        const QuestStage *stage = progress_stage(player, quest);
        for (size_t i = 0; stage && i < stage->objective_count; i++) {
            const Objective *objective = &stage->objectives[i];
            if (interlocutor_equal(objective->with, who) &&
                progress_is_due(world, player, stage, objective))
                return (Option){CHOICE(PROCEED), objective->reply, quest, .objective = objective};
        }
    }
    return (Option){0};
}

const DialogueDef *topics_find_dialogue(const World *world, const Player *player, Interlocutor who)
{
    for (size_t i = world->content->dialogue_count; i--;) {
        const DialogueDef *dialogue = &world->content->dialogues[i];
        if (interlocutor_equal(dialogue->with, who) &&
            progress_holds(world, player, &dialogue->condition))
            return dialogue;
    }
    return NULL;
}

/* One that is set aside is taken up at its giver, or abandoning it would repeat the bargain. */
static bool may_start(const World *world, const Player *player, const QuestDef *quest)
{
    return progress_may_begin(world, player, quest) &&
           (progress_state(player, quest) == QUEST_UNSTARTED || !interlocutor_exists(quest->giver));
}

static bool may_reply(const World *world, const Player *player, const DialogueChoice *choice)
{
    const QuestDef *quest = choice->outcome.starts;
    return !(choice->once && progress_has(player, choice->once)) &&
           progress_holds(world, player, &choice->condition) &&
           (!quest || may_start(world, player, quest));
}

static bool may_proceed(const World *world, const Player *player, const Option *option)
{
    const QuestStage *stage = progress_stage(player, option->quest);
    for (size_t i = 0; stage && i < stage->objective_count; i++)
        if (&stage->objectives[i] == option->objective)
            return progress_is_due(world, player, stage, option->objective);
    return false;
}

bool topics_is_open(const World *world, const Player *player, const Option *option)
{
    switch (option->kind) {
    case CHOICE(REPLY):
        return may_reply(world, player, option->choice);
    case CHOICE(OFFER):
    case CHOICE(ACCEPT):
        return progress_may_begin(world, player, option->quest);
    case CHOICE(PROCEED):
        return may_proceed(world, player, option);
    case CHOICE(REMINDER):
        return progress_stage(player, option->quest);
    default:
        return true;
    }
}
