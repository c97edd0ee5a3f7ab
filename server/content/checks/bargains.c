#include "content/checks/costs.h"
#include "content/checks/inquiry.h"

static bool is_free(const Outcome *outcome)
{
    for (size_t i = 0; i < outcome->taken_count; i++)
        if (outcome->taken[i].count > gift_count(outcome, outcome->taken[i].item))
            return false;
    return outcome->fee <= outcome->gold;
}

static bool gains(const Outcome *outcome)
{
    int64_t items = 0;
    for (size_t i = 0; i < outcome->item_count; i++)
        items += outcome->items[i].count;
    for (size_t i = 0; i < outcome->taken_count; i++)
        items -= outcome->taken[i].count;
    return items > 0 || outcome->gold > outcome->fee || outcome->experience;
}

static void check_profit(const Site *site, const Market *market, const Costs *costs,
                         const Outcome *outcome)
{
    double outlay = outcome->fee, takings = outcome->gold;
    for (size_t i = 0; i < outcome->taken_count; i++) {
        const Cost *cost = &costs->of[outcome->taken[i].item->id];
        if (cost->takes_finds)
            return;
        outlay += cost->gold * outcome->taken[i].count;
    }
    for (size_t i = 0; i < outcome->item_count; i++)
        takings += (double)market->wares[outcome->items[i].item->id].dearest.gold *
                   outcome->items[i].count;
    if (costs_is_below(outlay, takings))
        site_error(site,
                   "can be repeated at a profit: what it takes costs %.7g gold, and what it gives "
                   "fetches %.0f",
                   outlay, takings);
}

static void check_choice(const Site *site, const Market *market, const Costs *costs,
                         Interlocutor who, const DialogueChoice *choice)
{
    if (choice->outcome.opens && !interlocutor_has_services(who))
        site_member_error(site, "then.open", "there is no shop, bank or lesson to open");
    if (!choice_repeats(choice))
        return;
    if (!is_free(&choice->outcome))
        check_profit(site, market, costs, &choice->outcome);
    else if (gains(&choice->outcome))
        site_error(
            site,
            "can be repeated, and gives something for nothing: it needs \"once\", or a price");
}

void bargains_check(Inquiry *inquiry)
{
    const Content *content = inquiry->content;
    if (!content->dialogue_count)
        return;
    Market market = market_create(content);
    Costs costs = costs_find(&market, COSTS_AS_THEY_ARE);
    for (size_t id = 0; id < content->dialogue_count; id++) {
        const DialogueDef *dialogue = &content->dialogues[id];
        Site whole = definitions_site(inquiry->loader, KIND_DIALOGUE, dialogue->key);
        for (size_t node = 0; node <= dialogue->node_count; node++)
            for (size_t i = 0; i < dialogue_node(dialogue, node)->choice_count; i++) {
                Site site = inquiry_choice_site(&whole, node, i);
                check_choice(&site, &market, &costs, dialogue->with,
                             &dialogue_node(dialogue, node)->choices[i]);
            }
    }
    free(costs.of);
    market_free(&market);
}
