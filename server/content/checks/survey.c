#include "content/checks/survey.h"

#include "content/checks/gifts.h"
#include "content/checks/lacks.h"
#include "content/facts.h"
#include "content/scripts/review.h"

/* How near a player must come, as the rules have it. */
enum { GATHERING_STEPS = 1, VISITING_STEPS = 2 };

bool choice_repeats(const DialogueChoice *choice)
{
    /* As when its "if" is {"not": {"flag": F}}, and it sets F. */
    Condition unless = choice->condition.opposite ? *choice->condition.opposite : (Condition){0};
    bool names_own_flag = unless.flag && unless.flag == choice->outcome.flag;
    unless.flag = 0;
    return !choice->once && !choice->outcome.starts &&
           !(names_own_flag && condition_always_holds(&unless));
}

bool choice_gives(const DialogueChoice *choice, Prize prize)
{
    const Outcome *outcome = &choice->outcome;
    if (prize.fact)
        return choice->once == prize.fact || outcome->flag == prize.fact ||
               (outcome->starts && outcome->starts->fact == prize.fact);
    return gift_count(outcome, prize.item) || (prize.recipe && outcome->recipe == prize.recipe) ||
           (prize.zone && outcome->zone == prize.zone);
}

static bool forgoes(const Survey *survey, FactId step, const Outcome *outcome)
{
    FactId fact = survey->forgone.fact;
    return fact && (step == fact || outcome->flag == fact);
}

static void meet_all_in_reach(Survey *survey, const ZoneDef *zone, Goals *goals)
{
    for (size_t i = 0; i < zone->placement_count; i++) {
        const NpcDef *npc = zone->placements[i].def;
        /* A monster that cannot hit back evades. */
        int32_t steps = npc->hostile ? npc->skill->range : VISITING_STEPS;
        Goal *meeting = goals_meeting(goals, npc);
        if (!meeting->reached &&
            roaming_comes_near(&survey->roaming, zone, zone->placements[i].home, steps))
            goal_reach(meeting, false);
    }
    for (size_t i = 0; i < zone->spot_count; i++) {
        SpotPlacement spot = zone->spots[i];
        int32_t steps = spot.def->loot_count ? GATHERING_STEPS : VISITING_STEPS;
        if (roaming_comes_near(&survey->roaming, zone, spot.tile, steps))
            goal_reach(goals_finding(goals, spot.def), false);
    }
}

static void travel(Survey *survey, const ZoneDef *zone, Tile tile)
{
    size_t before = survey->roaming.entered_count;
    roaming_enter(&survey->roaming, zone, tile);
    for (size_t i = 0; survey->roaming.entered_count > before && i < survey->content->zone_count;
         i++) {
        meet_all_in_reach(survey, &survey->content->zones[i], &survey->ever);
        meet_all_in_reach(survey, &survey->content->zones[i], &survey->again);
    }
}

/* A tool or a lesson goes on serving, however it came. */
static void keep_uses(Goal *having)
{
    for (size_t i = 0; i < having->leads_to.count; i++)
        if (!goal_is_labour(having->leads_to.items[i]))
            goal_reach(having->leads_to.items[i], false);
}

static void receive(Survey *survey, const Outcome *outcome, bool repeats)
{
    for (size_t i = 0; i < outcome->item_count; i++) {
        const ItemDef *item = outcome->items[i].item;
        goal_reach(goals_having(&survey->ever, item), false);
        keep_uses(goals_having(&survey->again, item));
        if (repeats)
            goal_reach(goals_having(&survey->again, item), false);
        survey->vended[item->id] |= repeats;
    }
    if (outcome->recipe) {
        goal_reach(goals_knowing(&survey->ever, outcome->recipe), false);
        goal_reach(goals_knowing(&survey->again, outcome->recipe), false);
    }
    survey->facts[outcome->flag] = true;
    if (outcome->zone)
        travel(survey, outcome->zone, outcome->arrival);
}

static void achieve(Survey *survey, FactId fact, const Outcome *outcome)
{
    survey->facts[fact] = true;
    receive(survey, outcome, false);
}

static bool can_finish(Survey *survey, const QuestDef *quest, const QuestStage *stage)
{
    if (forgoes(survey, stage->fact, &stage->gives) ||
        (stage == quest_last_stage(quest) && forgoes(survey, stage->fact, &quest->rewards)))
        return false;
    for (size_t i = 0; i < stage->objective_count; i++)
        if (lack_in_objective(survey, &stage->objectives[i]).type)
            return false;
    return true;
}

/* Each of the next three returns whether it did anything new. */

static bool pursue_quest(Survey *survey, const QuestDef *quest)
{
    bool is_new = !survey->facts[quest->fact] && !forgoes(survey, quest->fact, &quest->gives) &&
                  !lack_in_offer(survey, quest).type;
    if (is_new)
        achieve(survey, quest->fact, &quest->gives);
    for (size_t i = 0; survey->facts[quest->fact] && i < quest->stage_count; i++) {
        const QuestStage *stage = &quest->stages[i];
        if (survey->facts[stage->fact])
            continue;
        if (!can_finish(survey, quest, stage))
            break;
        is_new = true;
        achieve(survey, stage->fact, &stage->gives);
        if (i + 1 == quest->stage_count) {
            receive(survey, &quest->rewards, false);
            survey->quests_done++;
        }
    }
    return is_new;
}

static bool pursue_achievement(Survey *survey, const AchievementDef *achievement)
{
    bool is_new = !survey->facts[achievement->fact] &&
                  !lack_in_objective(survey, &achievement->objective).type;
    if (is_new)
        achieve(survey, achievement->fact, &achievement->rewards);
    return is_new;
}

static void take(Survey *survey, const DialogueChoice *choice)
{
    table_put(&survey->choices, (uintptr_t)choice, survey);
    survey->facts[choice->once] = true;
    receive(survey, &choice->outcome, choice_repeats(choice));
    if (choice->outcome.starts)
        achieve(survey, choice->outcome.starts->fact, &choice->outcome.starts->gives);
}

static bool pursue_dialogue(Survey *survey, const DialogueDef *dialogue)
{
    const DialogueNode *nodes[NODES_MAX + 1] = {&dialogue->start};
    size_t count = 1;
    bool is_new = false;
    for (size_t done = 0; done < count; done++)
        for (size_t i = 0; i < nodes[done]->choice_count; i++) {
            const DialogueChoice *choice = &nodes[done]->choices[i];
            if (!survey_can_take(survey, choice)) {
                if (choice_gives(choice, survey->forgone) || lack_in_choice(survey, choice).type)
                    continue;
                take(survey, choice);
                is_new = true;
            }
            size_t place = 0;
            while (place < count && nodes[place] != choice->next)
                place++;
            if (choice->next && place == count)
                nodes[count++] = choice->next;
        }
    return is_new;
}

const DialogueDef *dialogue_eclipse(const Content *content, const DialogueDef *dialogue)
{
    for (size_t id = dialogue->id + 1; id < content->dialogue_count; id++) {
        const DialogueDef *later = &content->dialogues[id];
        if (interlocutor_equal(later->with, dialogue->with) &&
            condition_always_holds(&later->condition))
            return later;
    }
    return NULL;
}

static bool pursue_all(Survey *survey, const bool *is_eclipsed)
{
    const Content *content = survey->content;
    bool is_new = false;
    for (size_t i = 0; i < content->quest_count; i++)
        is_new |= pursue_quest(survey, &content->quests[i]);
    for (size_t i = 0; i < content->achievement_count; i++)
        is_new |= pursue_achievement(survey, &content->achievements[i]);
    for (size_t i = 0; i < content->dialogue_count; i++) {
        const DialogueDef *dialogue = &content->dialogues[i];
        if (!is_eclipsed[i] && !lack_in_opening(survey, dialogue).type)
            is_new |= pursue_dialogue(survey, dialogue);
    }
    return is_new;
}

/* Goals allow for the items, NPCs and fixtures that scripts name. This does the rest. */
static void trust_scripts(Survey *survey, const Loader *loader)
{
    const Content *content = survey->content;
    for (size_t i = 0; i < content->item_count; i++)
        survey->vended[i] = review_has_met(loader, content->items[i].key);
    for (FactId fact = 1; fact < content->fact_count; fact++)
        if (facts_is_flag(content, fact) && fact != survey->forgone.fact)
            survey->facts[fact] = review_has_met(loader, facts_flag_name(content, fact));
    for (const ZoneDef *zone = content->zones; zone < content->zones + content->zone_count; zone++)
        if (review_has_met(loader, zone->key))
            travel(survey, zone, zone->spawn);
    for (size_t i = 0; i < content->quest_count; i++) {
        const QuestDef *quest = &content->quests[i];
        if (review_has_met(loader, quest->key) && !forgoes(survey, quest->fact, &quest->gives))
            achieve(survey, quest->fact, &quest->gives);
    }
}

Survey survey_create(const Loader *loader, Prize forgone)
{
    const Content *content = &loader->snapshot->content;
    Survey survey = {
        .content = content,
        .forgone = forgone,
        .roaming = roaming_create(content),
        .ever = goals_create_at_start(loader),
        .again = goals_create_at_start(loader),
        .facts = mem_alloc(content->fact_count, sizeof(bool)),
        .vended = mem_alloc(content->item_count, sizeof(bool)),
    };
    bool *is_eclipsed = mem_alloc(content->dialogue_count, sizeof(bool));
    for (size_t i = 0; i < content->dialogue_count; i++)
        is_eclipsed[i] = dialogue_eclipse(content, &content->dialogues[i]);
    if (loader->scripted)
        trust_scripts(&survey, loader);
    travel(&survey, content->start_zone, content->start_zone->spawn);
    while (pursue_all(&survey, is_eclipsed))
        continue;
    free(is_eclipsed);
    return survey;
}

void survey_free(Survey *survey)
{
    roaming_free(&survey->roaming);
    goals_free(&survey->ever);
    goals_free(&survey->again);
    free(survey->facts);
    free(survey->vended);
    table_free(&survey->choices);
}

bool survey_can_replace(Survey *survey, const ItemDef *item)
{
    return survey->vended[item->id] || survey_can_find(survey, item);
}

bool survey_can_find(Survey *survey, const ItemDef *item)
{
    const Goal *having = goals_having(&survey->again, item);
    return goal_is_reached_by(having, GOAL_GATHER) || goal_is_reached_by(having, GOAL_CRAFT) ||
           goal_is_reached_by(having, GOAL_SHOP) || goal_is_reached_by(having, GOAL_PLACED);
}
