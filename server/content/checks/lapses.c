#include "content/checks/lapses.h"

#include "content/facts.h"

static const Lapse NO_LAPSE;

static Lapse either(Lapse first, Lapse second)
{
    return first.type ? first : second;
}

static Lapse end_of(const Survey *survey, const QuestDef *quest)
{
    return quest && survey_has_done(survey, quest) ? (Lapse){LAPSE_DONE, .quest = quest} : NO_LAPSE;
}

static Lapse setting_of(const Survey *survey, FactId flag)
{
    return flag && survey->facts[flag] ? (Lapse){LAPSE_FLAG, .flag = flag} : NO_LAPSE;
}

static Lapse lapse_in_quests(const Survey *survey, const Condition *condition)
{
    const QuestDef *unstarted = condition->unstarted, *active = condition->active;
    if (unstarted && survey->facts[unstarted->fact] && !interlocutor_exists(unstarted->giver))
        return (Lapse){LAPSE_BEGUN, .quest = unstarted};
    const QuestStage *stage = condition->stage ? quest_stage(active, condition->stage) : NULL;
    if (stage && survey->facts[stage->fact])
        return (Lapse){LAPSE_STAGE, .quest = active, .stage = stage};
    return either(end_of(survey, unstarted), end_of(survey, active));
}

/* Whether it holds for good. If so, and *cause has none, that becomes one of the reasons. */
// NOLINTNEXTLINE(misc-no-recursion): the loader bounds a condition's depth
static bool is_settled(const Survey *survey, const Condition *condition, Lapse *cause)
{
    Lapse reason = setting_of(survey, condition->flag);
    bool holds = (!condition->flag || reason.type) && !condition->gold && !condition->item_count &&
                 !condition->active && !condition->unstarted &&
                 (size_t)condition->level <= survey->content->level_count;
    for (size_t i = 0; holds && i < condition->done_count; i++) {
        reason = end_of(survey, condition->done[i]);
        holds = reason.type;
    }
    if (holds && condition->opposite) {
        reason = lapse_in_condition(survey, condition->opposite);
        holds = reason.type;
    }
    for (size_t i = 0; holds && i < condition->all_count; i++)
        holds = is_settled(survey, &condition->all[i], &reason);
    bool any_does = !condition->any_count;
    for (size_t i = 0; holds && !any_does && i < condition->any_count; i++)
        any_does = is_settled(survey, &condition->any[i], &reason);
    if (!holds || !any_does)
        return false;
    if (condition->level > 1)
        reason = either(reason, (Lapse){LAPSE_LEVEL, .level = condition->level});
    *cause = either(*cause, reason);
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): likewise
Lapse lapse_in_condition(const Survey *survey, const Condition *condition)
{
    Lapse lapse = NO_LAPSE;
    for (size_t i = 0; i < condition->any_count && (!i || lapse.type); i++)
        lapse = lapse_in_condition(survey, &condition->any[i]);
    for (size_t i = 0; i < condition->all_count && !lapse.type; i++)
        lapse = lapse_in_condition(survey, &condition->all[i]);
    if (condition->opposite)
        is_settled(survey, condition->opposite, &lapse);
    return either(lapse, lapse_in_quests(survey, condition));
}

static Lapse lapse_in_opening(const Survey *survey, const DialogueDef *dialogue)
{
    const Content *content = survey->content;
    Lapse lapse = lapse_in_condition(survey, &dialogue->condition);
    for (size_t id = dialogue->id + 1; id < content->dialogue_count && !lapse.type; id++) {
        const DialogueDef *later = &content->dialogues[id];
        if (interlocutor_equal(later->with, dialogue->with) &&
            is_settled(survey, &later->condition, &lapse))
            lapse.successor = later;
    }
    return lapse;
}

static Lapse lapse_in_choice(const Survey *survey, const DialogueChoice *choice)
{
    return either(setting_of(survey, choice->once), lapse_in_condition(survey, &choice->condition));
}

/* How a conversation comes to a node. It has a lapse if every way there does. */
typedef struct {
    bool exists;
    Lapse lapse;
} Approach;

/* Returns whether it found a new way, or a better one. */
static bool go_on_from(const Survey *survey, const Survey *whole, const DialogueDef *dialogue,
                       size_t from, Approach *approaches)
{
    const DialogueNode *node = dialogue_node(dialogue, from);
    bool is_new = false;
    for (size_t i = 0; approaches[from].exists && i < node->choice_count; i++) {
        const DialogueChoice *choice = &node->choices[i];
        if (!choice->next || choice->next == &dialogue->start || !survey_can_take(whole, choice))
            continue;
        Approach *known = &approaches[choice->next - dialogue->nodes + 1];
        Lapse lapse = either(approaches[from].lapse, lapse_in_choice(survey, choice));
        if (!known->exists || (known->lapse.type && !lapse.type)) {
            *known = (Approach){true, lapse};
            is_new = true;
        }
    }
    return is_new;
}

static void add_choices(Chances *chances, const Survey *survey, const Survey *whole,
                        const DialogueDef *dialogue)
{
    Approach approaches[NODES_MAX + 1] = {{true, lapse_in_opening(survey, dialogue)}};
    for (bool is_new = true; is_new;) {
        is_new = false;
        for (size_t node = 0; node <= dialogue->node_count; node++)
            is_new |= go_on_from(survey, whole, dialogue, node, approaches);
    }
    for (size_t node = 0; node <= dialogue->node_count; node++)
        for (size_t i = 0; i < dialogue_node(dialogue, node)->choice_count; i++) {
            const DialogueChoice *choice = &dialogue_node(dialogue, node)->choices[i];
            Lapse lapse = either(lapse_in_choice(survey, choice), approaches[node].lapse);
            if (survey_can_take(whole, choice))
                array_push(chances, (Chance){dialogue, node, i, choice, lapse});
        }
}

Chances lapses_in_choices(const Survey *survey, const Survey *whole)
{
    Chances chances = {0};
    for (size_t id = 0; id < survey->content->dialogue_count; id++)
        add_choices(&chances, survey, whole, &survey->content->dialogues[id]);
    return chances;
}

static char *event_in_words(const Content *content, Lapse lapse)
{
    switch (lapse.type) {
    case LAPSE_LEVEL:
        return mem_format("level %d is reached", lapse.level);
    case LAPSE_FLAG:
        return mem_format("the flag \"%s\" is set", facts_flag_name(content, lapse.flag));
    case LAPSE_STAGE:
        return mem_format("\"%s\" is past the stage \"%s\"", lapse.quest->key, lapse.stage->name);
    default:
        return mem_format("\"%s\" %s", lapse.quest->key,
                          lapse.type == LAPSE_BEGUN ? "has begun" : "is done");
    }
}

char *lapse_in_words(const Content *content, Lapse lapse)
{
    char *event = event_in_words(content, lapse);
    char *words = lapse.successor ? mem_format("once %s, when the dialogue \"%s\" takes over",
                                               event, lapse.successor->key)
                                  : mem_format("once %s", event);
    free(event);
    return words;
}
