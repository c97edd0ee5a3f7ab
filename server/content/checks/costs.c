#include "content/checks/costs.h"

#include <math.h>

enum { REVISITS_MAX = 20000000 };

/* One found item starts a loop for ever, so an item that closes one needs some cost to fall from.
 */
static const double COST_OF_A_FIND = 1e30;
static const double NEXT_TO_NOTHING = 1e-20, ROUNDING = 1e-10;

bool costs_is_below(double gold, double other)
{
    return gold < other * (1 - ROUNDING);
}

double costs_of_craft(const Costs *costs, const RecipeDef *recipe)
{
    double gold = 0;
    for (size_t i = 0; i < recipe->input_count; i++)
        gold += recipe->inputs[i].count * costs->of[recipe->inputs[i].item->id].gold;
    return gold;
}

static double in_mode(CostsMode mode, const Ware *ware, double gold)
{
    return mode == COSTS_WITHOUT_PROFIT && gold < ware->dearest.gold ? ware->dearest.gold : gold;
}

/* Returns whether the recipe is a cheaper way to its output than any so far. */
static bool try_recipe(Costs *costs, const Market *market, CostsMode mode, const RecipeDef *recipe)
{
    uint32_t item = recipe->output.item->id;
    Cost *cost = &costs->of[item];
    double gold =
        in_mode(mode, &market->wares[item], costs_of_craft(costs, recipe) / recipe->output.count);
    if (cost->gold < NEXT_TO_NOTHING || !costs_is_below(gold, cost->gold))
        return false;
    *cost = (Cost){.gold = gold, .recipe = recipe};
    return true;
}

static void settle(Costs *costs, const Market *market, CostsMode mode)
{
    size_t size = market->recipes.count, next = 0, end = 0;
    const RecipeDef **ring = mem_alloc(size, sizeof *ring); /* a queue, with no recipe twice */
    bool *is_queued = mem_alloc(market->content->recipe_count, sizeof *is_queued);
    for (; end < size; end++) {
        ring[end] = market->recipes.items[end];
        is_queued[ring[end]->id] = true;
    }
    for (size_t revisits = 0; next < end && revisits < REVISITS_MAX + size * INPUTS_MAX; next++) {
        const RecipeDef *recipe = ring[next % size];
        is_queued[recipe->id] = false;
        if (!try_recipe(costs, market, mode, recipe))
            continue;
        const RecipeList *users = &market->wares[recipe->output.item->id].used_by;
        revisits += users->count;
        for (size_t i = 0; i < users->count; i++)
            if (!is_queued[users->items[i]->id]) {
                is_queued[users->items[i]->id] = true;
                ring[end++ % size] = users->items[i];
            }
    }
    costs->unsettled = next < end ? ring[next % size] : NULL;
    free((void *)ring);
    free(is_queued);
}

/* Passes on what each item takes, from those that are not crafted to all that is made of them. */
static void trace_origins(Costs *costs, const Market *market)
{
    ARRAY(uint32_t) changed = {0};
    for (uint32_t item = 0; item < market->content->item_count; item++)
        if (!costs->of[item].recipe) {
            bool is_bought = market->wares[item].cheapest.shop;
            costs->of[item].purchase = is_bought ? &market->content->items[item] : NULL;
            costs->of[item].takes_finds = !is_bought;
            array_push(&changed, item);
        }
    while (changed.count) {
        uint32_t item = changed.items[--changed.count];
        const RecipeList *users = &market->wares[item].used_by;
        for (size_t i = 0; i < users->count; i++) {
            uint32_t made = users->items[i]->output.item->id;
            Cost *from = &costs->of[item], *to = &costs->of[made];
            bool is_news = (from->purchase && !to->purchase) || from->takes_finds > to->takes_finds;
            if (to->recipe != users->items[i] || !is_news)
                continue;
            to->purchase = to->purchase ? to->purchase : from->purchase;
            to->takes_finds |= from->takes_finds;
            array_push(&changed, made);
        }
    }
    array_free(&changed);
}

Costs costs_find(const Market *market, CostsMode mode)
{
    Costs costs = {.of = mem_alloc(market->content->item_count, sizeof(Cost))};
    for (size_t i = 0; i < market->content->item_count; i++) {
        const Ware *ware = &market->wares[i];
        double unbought = ware->closes_loop ? COST_OF_A_FIND : HUGE_VAL;
        costs.of[i].gold =
            in_mode(mode, ware, ware->cheapest.shop ? ware->cheapest.gold : unbought);
    }
    settle(&costs, market, mode);
    trace_origins(&costs, market);
    return costs;
}
