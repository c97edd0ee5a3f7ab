#include "content/checks/inquiry.h"

/* For each item. */
typedef struct {
    int64_t given;     /* to a character, in all */
    int64_t taken;     /* by the quests that have been looked at */
    bool is_spendable; /* on a recipe or a choice, at a time of the player's choosing */
} Stock;

static Stock *take_stock(const Inquiry *inquiry)
{
    const Content *content = inquiry->content;
    Stock *stock = mem_alloc(content->item_count, sizeof *stock);
    for (size_t i = 0; i < content->start_item_count; i++)
        stock[content->start_items[i].item->id].given += content->start_items[i].count;
    for (size_t gift = 0; gift < inquiry->gifts.count; gift++) {
        const Outcome *outcome = inquiry->gifts.items[gift].outcome;
        for (size_t i = 0; i < outcome->item_count; i++)
            stock[outcome->items[i].item->id].given += outcome->items[i].count;
        for (size_t i = 0; i < outcome->taken_count; i++)
            stock[outcome->taken[i].item->id].is_spendable = true;
    }
    for (size_t id = 0; id < content->recipe_count; id++)
        for (size_t i = 0; i < content->recipes[id].input_count; i++)
            stock[content->recipes[id].inputs[i].item->id].is_spendable = true;
    return stock;
}

static int64_t taken_before(const QuestDef *quest, size_t stage, const ItemDef *item)
{
    int64_t taken = 0;
    while (stage--)
        for (size_t i = 0; i < quest->stages[stage].objective_count; i++) {
            const Objective *objective = &quest->stages[stage].objectives[i];
            taken +=
                objective->deed == DEED_BRING && objective->item == item ? objective->count : 0;
        }
    return taken;
}

/* NULL if the item cannot be lost. */
static const char *risk_to(const Objective *objective, const Stock *stock)
{
    if (objective->deed == DEED_CRAFT)
        return "and may have been made already; ask to \"have\" it";
    if (!objective->item->is_bound)
        return "so make it \"bound\"";
    if (stock->is_spendable)
        return "and a recipe or a choice may have taken it";
    return objective->item->use.cooldown_ms ? "and may have been used up" : NULL;
}

static bool is_plentiful(Survey *survey, const Objective *objective)
{
    if (objective->deed == DEED_CRAFT)
        return goal_is_reached_by(goals_having(&survey->again, objective->item), GOAL_CRAFT);
    return survey_can_replace(survey, objective->item);
}

static void check_goal(Inquiry *inquiry, Stock *stock, const Site *whole, const QuestDef *quest,
                       size_t stage, size_t goal)
{
    const Objective *objective = &quest->stages[stage].objectives[goal];
    const ItemDef *item = objective->item;
    if (!item || is_plentiful(&inquiry->survey, objective))
        return;
    Site site = inquiry_goal_site(whole, stage, goal);
    const char *risk = risk_to(objective, &stock[item->id]);
    if (risk)
        site_error(&site, "could be put out of reach: \"%s\" cannot be got again, %s", item->key,
                   risk);
    if (risk || goal_is_reached_by(goals_having(&inquiry->survey.ever, item), GOAL_CRAFT))
        return;

    /* Quests come in no known order, but all that they take together must have been given. */
    bool takes = objective->deed == DEED_BRING;
    int64_t needed = objective->deed == DEED_USE ? 1 : objective->count;
    int64_t left =
        stock[item->id].given - (takes ? stock[item->id].taken : taken_before(quest, stage, item));
    if (needed > left)
        site_error(&site, "cannot be met: it needs %lld \"%s\", but %lld are given and not taken",
                   (long long)needed, item->key, (long long)left);
    else if (takes)
        stock[item->id].taken += needed;
}

void scarcity_check(Inquiry *inquiry)
{
    Stock *stock = take_stock(inquiry);
    for (size_t id = 0; id < inquiry->content->quest_count; id++) {
        const QuestDef *quest = &inquiry->content->quests[id];
        Site site = definitions_site(inquiry->loader, KIND_QUEST, quest->key);
        if (!survey_has_done(&inquiry->survey, quest) || inquiry_is_superseded(inquiry, &site))
            continue;
        for (size_t stage = 0; stage < quest->stage_count; stage++)
            for (size_t goal = 0; goal < quest->stages[stage].objective_count; goal++)
                check_goal(inquiry, stock, &site, quest, stage, goal);
    }
    free(stock);
}
