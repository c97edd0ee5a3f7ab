#include "oracle/rewards.h"

#include <string.h>

#include "content/story.h"
#include "simulation.h"

uint32_t rewards_fact(const Simulation *sim, const Pb__SavedCharacter *saved, FactId fact)
{
    for (size_t i = 0; i < saved->n_facts; i++)
        if (strcmp(saved->facts[i]->fact, sim->content->fact_keys[fact]) == 0)
            return saved->facts[i]->value;
    return 0;
}

static void add_outcome(Tally *due, const Outcome *outcome)
{
    due->of[WARE_GOLD] += outcome->gold - outcome->fee;
    for (size_t i = 0; i < outcome->item_count; i++)
        due->of[ware_of(outcome->items[i].item)] += outcome->items[i].count;
    for (size_t i = 0; i < outcome->taken_count; i++)
        due->of[ware_of(outcome->taken[i].item)] -= outcome->taken[i].count;
}

static void add_stage(Tally *due, const QuestStage *stage)
{
    add_outcome(due, &stage->gives);
    for (size_t i = 0; i < stage->objective_count; i++)
        if (stage->objectives[i].deed == DEED_BRING)
            due->of[ware_of(stage->objectives[i].item)] -= stage->objectives[i].count;
}

static void add_quest(const Simulation *sim, const Pb__SavedCharacter *saved, const QuestDef *quest,
                      Tally *due)
{
    uint32_t state = rewards_fact(sim, saved, quest->fact);
    if (state == QUEST_UNSTARTED)
        return;
    add_outcome(due, &quest->gives);
    for (size_t i = 0; i < quest->stage_count; i++)
        if (state == QUEST_DONE || rewards_fact(sim, saved, quest->stages[i].fact))
            add_stage(due, &quest->stages[i]);
    if (state == QUEST_DONE)
        add_outcome(due, &quest->rewards);
}

Tally rewards_due(const Simulation *sim, const Pb__SavedCharacter *saved)
{
    const Content *content = sim->content;
    Tally due = {0};
    for (size_t i = 0; i < content->quest_count; i++)
        add_quest(sim, saved, &content->quests[i], &due);
    for (size_t i = 0; i < content->achievement_count; i++)
        if (rewards_fact(sim, saved, content->achievements[i].fact))
            add_outcome(&due, &content->achievements[i].rewards);
    /* In this pack, each choice that moves goods is in a first node, and is taken once. */
    for (size_t id = 0; id < content->dialogue_count; id++) {
        const DialogueNode *node = &content->dialogues[id].start;
        for (size_t i = 0; i < node->choice_count; i++)
            if (node->choices[i].once && rewards_fact(sim, saved, node->choices[i].once))
                add_outcome(&due, &node->choices[i].outcome);
    }
    /* Its one script keeps count of what it has paid. */
    for (size_t i = 0; i < saved->n_variables; i++)
        due.of[WARE_GOLD] += strtoll(saved->variables[i]->value, NULL, 10);
    return due;
}
