#include "content/checks/lacks.h"

#include "content/facts.h"

static const Lack NOTHING;

static Lack lack_of_level(const Survey *survey, int32_t level)
{
    return (size_t)level > survey->content->level_count ? (Lack){LACK_LEVEL, .number = level}
                                                        : NOTHING;
}

static Lack lack_of_item(Survey *survey, const ItemDef *item)
{
    return goals_having(&survey->ever, item)->reached ? NOTHING : (Lack){LACK_ITEM, .item = item};
}

static Lack lack_of_items(Survey *survey, const Amount *amounts, size_t count)
{
    Lack lack = NOTHING;
    for (size_t i = 0; i < count && !lack.type; i++)
        lack = lack_of_item(survey, amounts[i].item);
    return lack;
}

static Lack either(Lack first, Lack second)
{
    return first.type ? first : second;
}

static bool can_be_at(const Survey *survey, const QuestDef *quest, const char *name)
{
    const QuestStage *stage = name ? quest_stage(quest, name) : quest->stages;
    return survey->facts[stage == quest->stages ? quest->fact : stage[-1].fact];
}

static Lack lack_of_quests(const Survey *survey, const Condition *condition)
{
    for (size_t i = 0; i < condition->done_count; i++)
        if (!survey_has_done(survey, condition->done[i]))
            return (Lack){LACK_QUEST, .quest = condition->done[i]};
    if (condition->active && !can_be_at(survey, condition->active, condition->stage))
        return (Lack){LACK_QUEST, .quest = condition->active};
    return NOTHING;
}

// NOLINTNEXTLINE(misc-no-recursion): the loader bounds a condition's depth
bool condition_always_holds(const Condition *condition)
{
    bool any_does = !condition->any_count;
    for (size_t i = 0; i < condition->any_count; i++)
        any_does |= condition_always_holds(&condition->any[i]);
    for (size_t i = 0; i < condition->all_count; i++)
        if (!condition_always_holds(&condition->all[i]))
            return false;
    return any_does && condition->level <= 1 && !condition->gold && !condition->unstarted &&
           !condition->active && !condition->done_count && !condition->item_count &&
           !condition->flag && !condition->opposite;
}

// NOLINTNEXTLINE(misc-no-recursion): likewise
Lack lack_in_condition(Survey *survey, const Condition *condition)
{
    if (condition->flag && !survey->facts[condition->flag])
        return (Lack){LACK_FLAG, .flag = condition->flag};
    if (condition->opposite && condition_always_holds(condition->opposite))
        return (Lack){.type = LACK_POSSIBILITY};
    Lack lack = NOTHING;
    for (size_t i = 0; i < condition->any_count && (!i || lack.type); i++)
        lack = lack_in_condition(survey, &condition->any[i]);
    for (size_t i = 0; i < condition->all_count && !lack.type; i++)
        lack = lack_in_condition(survey, &condition->all[i]);
    lack = either(lack, lack_of_level(survey, condition->level));
    lack = either(lack, lack_of_quests(survey, condition));
    return either(lack, lack_of_items(survey, condition->items, condition->item_count));
}

static Lack lack_in_meeting(Survey *survey, Interlocutor who)
{
    if (who.npc && !goals_meeting(&survey->ever, who.npc)->reached)
        return (Lack){LACK_NPC, .who = who};
    if (who.fixture && !goals_finding(&survey->ever, who.fixture)->reached)
        return (Lack){LACK_FIXTURE, .who = who};
    return NOTHING;
}

static bool suits(const ItemDef *item, const Objective *objective)
{
    if (objective->deed == DEED_USE)
        return item->use.cooldown_ms;
    return objective->slot ? item->slot == objective->slot : item->stats.armour > 0;
}

/* For a goal that takes any subject. */
static bool is_any_subject_reached(Survey *survey, const Objective *objective)
{
    const Content *content = survey->content;
    Deed deed = objective->deed;
    bool is_meeting = deed == DEED_TALK || deed == DEED_KILL;
    for (size_t i = 0; is_meeting && i < content->npc_count; i++)
        if (content->npcs[i].hostile == (deed == DEED_KILL) &&
            goals_meeting(&survey->ever, &content->npcs[i])->reached)
            return true;
    for (const ItemDef *item = content->items;
         !is_meeting && item < content->items + content->item_count; item++) {
        const Goal *having = goals_having(&survey->ever, item);
        if (deed == DEED_GATHER  ? goal_is_reached_by(having, GOAL_GATHER)
            : deed == DEED_CRAFT ? goal_is_reached_by(having, GOAL_CRAFT)
                                 : having->reached && suits(item, objective))
            return true;
    }
    return false;
}

static Lack lack_in_handling(Survey *survey, const Objective *objective)
{
    const ItemDef *item = objective->item;
    const Goal *having = goals_having(&survey->ever, item);
    if (objective->deed == DEED_GATHER && !goal_is_reached_by(having, GOAL_GATHER))
        return (Lack){LACK_RESOURCE, .item = item};
    if (objective->deed == DEED_CRAFT && !goal_is_reached_by(having, GOAL_CRAFT))
        return (Lack){LACK_RECIPE, .item = item};
    bool needs_level = objective->deed == DEED_WEAR || objective->deed == DEED_USE;
    return either(lack_of_item(survey, item), lack_of_level(survey, needs_level ? item->level : 0));
}

Lack lack_in_objective(Survey *survey, const Objective *objective)
{
    if (objective->item)
        return lack_in_handling(survey, objective);
    if (objective->monster)
        return lack_in_meeting(survey, (Interlocutor){.npc = objective->monster});
    if (interlocutor_exists(objective->with))
        return lack_in_meeting(survey, objective->with);
    if (objective->quest)
        return survey_has_done(survey, objective->quest)
                   ? NOTHING
                   : (Lack){LACK_QUEST, .quest = objective->quest};
    switch (objective->deed) {
    case DEED_REACH:
        return roaming_reaches(&survey->roaming, objective->zone, objective->area)
                   ? NOTHING
                   : (Lack){LACK_PLACE, .objective = objective};
    case DEED_LEVEL:
        return lack_of_level(survey, objective->count);
    case DEED_QUEST:
        return (size_t)objective->count <= survey->quests_done
                   ? NOTHING
                   : (Lack){LACK_QUESTS, .number = objective->count};
    case DEED_PARTY:
        return NOTHING;
    default:
        return is_any_subject_reached(survey, objective)
                   ? NOTHING
                   : (Lack){LACK_DEED, .objective = objective};
    }
}

Lack lack_in_opening(Survey *survey, const DialogueDef *dialogue)
{
    return either(lack_in_meeting(survey, dialogue->with),
                  lack_in_condition(survey, &dialogue->condition));
}

Lack lack_in_choice(Survey *survey, const DialogueChoice *choice)
{
    const Outcome *outcome = &choice->outcome;
    Lack lack = either(lack_in_condition(survey, &choice->condition),
                       lack_of_items(survey, outcome->taken, outcome->taken_count));
    return outcome->starts ? either(lack, lack_in_condition(survey, &outcome->starts->requirement))
                           : lack;
}

Lack lack_in_offer(Survey *survey, const QuestDef *quest)
{
    Lack lack = lack_in_condition(survey, &quest->requirement);
    if (lack.type || quest->is_automatic)
        return lack;
    return interlocutor_exists(quest->giver) ? lack_in_meeting(survey, quest->giver)
                                             : (Lack){LACK_BEGINNING, .quest = quest};
}

static bool is_placed(const Content *content, Interlocutor who)
{
    for (const ZoneDef *zone = content->zones; zone < content->zones + content->zone_count;
         zone++) {
        for (size_t i = 0; i < zone->placement_count; i++)
            if (zone->placements[i].def == who.npc)
                return true;
        for (size_t i = 0; i < zone->spot_count; i++)
            if (zone->spots[i].def == who.fixture)
                return true;
    }
    return false;
}

#define NO_WAY "cannot be reached from the start, through portals and round walls"

static char *absence_in_words(const Content *content, Interlocutor who)
{
    const char *noun = who.fixture ? "fixture" : who.npc->hostile ? "monster" : "NPC";
    return mem_format("the %s \"%s\" %s", noun, who.npc ? who.npc->key : who.fixture->key,
                      is_placed(content, who) ? NO_WAY : "is on no map");
}

char *lack_in_words(const Content *content, Lack lack)
{
    switch (lack.type) {
    case LACK_LEVEL:
        return mem_format("it needs level %d, which is beyond a character's last, %zu", lack.number,
                          content->level_count);
    case LACK_QUEST:
        return mem_format("it waits for the quest \"%s\"", lack.quest->key);
    case LACK_QUESTS:
        return mem_format("fewer than %d quests can be done before it", lack.number);
    case LACK_FLAG:
        return mem_format("nothing that can be done before it sets the flag \"%s\"",
                          facts_flag_name(content, lack.flag));
    case LACK_ITEM:
        return mem_format("nothing that can be done before it gives \"%s\"", lack.item->key);
    case LACK_RESOURCE:
        return mem_format("no resource that can be gathered gives \"%s\"", lack.item->key);
    case LACK_RECIPE:
        return mem_format("no recipe that can be crafted makes \"%s\"", lack.item->key);
    case LACK_DEED:
        return mem_format("nothing within reach will do for \"%s\"",
                          DEED_NAMES[lack.objective->deed]);
    case LACK_NPC:
    case LACK_FIXTURE:
        return absence_in_words(content, lack.who);
    case LACK_PLACE:
        return lack.objective->area
                   ? mem_format("the area \"%s\" " NO_WAY, lack.objective->area)
                   : mem_format("the zone \"%s\" " NO_WAY, lack.objective->zone->key);
    case LACK_POSSIBILITY:
        return mem_copy_text("its \"not\" is of a condition that always holds");
    default:
        return mem_copy_text("it has no giver, is not automatic, and no choice that can be taken "
                             "starts it");
    }
}
