#include <stdio.h>

#include "base/table.h"
#include "content/checks/checks.h"
#include "content/checks/costs.h"
#include "content/definitions.h"

enum { STEPS_SHOWN = 12 };

/* The purchases and crafts that lead to a recipe, in words. */
typedef struct {
    const Market *market;
    const Costs *costs;
    FILE *text;
    Table told; /* the items whose way has been given */
    size_t crafts;
} Plan;

static void tell_craft(Plan *plan, const RecipeDef *recipe);

// NOLINTNEXTLINE(misc-no-recursion): STEPS_SHOWN bounds it
static void tell_way_to(Plan *plan, const ItemDef *item)
{
    if (table_get(&plan->told, item->id))
        return;
    const RecipeDef *recipe = plan->costs->of[item->id].recipe;
    Offer offer = plan->market->wares[item->id].cheapest;
    table_put(&plan->told, item->id, plan);
    if (!recipe) {
        fprintf(plan->text, "buy \"%s\" from \"%s\" at %d; ", item->key, offer.shop->key,
                offer.gold);
    } else if (plan->crafts < STEPS_SHOWN) {
        tell_craft(plan, recipe);
    } else {
        if (plan->costs->of[item->id].purchase)
            tell_way_to(plan, plan->costs->of[item->id].purchase);
        fprintf(plan->text, "make \"%s\" by further recipes; ", item->key);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): likewise
static void tell_craft(Plan *plan, const RecipeDef *recipe)
{
    const ItemDef *made = recipe->output.item;
    plan->crafts++;
    if (plan->costs->of[made->id].recipe == recipe)
        table_put(&plan->told, made->id, plan);
    for (size_t i = 0; i < recipe->input_count; i++)
        tell_way_to(plan, recipe->inputs[i].item);
    fprintf(plan->text, "craft \"%s\" (", recipe->key);
    for (size_t i = 0; i < recipe->input_count; i++)
        fprintf(plan->text, "%s%d \"%s\"", i ? " + " : "", recipe->inputs[i].count,
                recipe->inputs[i].item->key);
    fprintf(plan->text, " into %d \"%s\"); ", recipe->output.count, made->key);
}

/* Each step ends with "; ". Free the result. */
static char *plan_for(const Market *market, const Costs *costs, const RecipeDef *recipe)
{
    char *steps = NULL;
    size_t size = 0;
    Plan plan = {.market = market, .costs = costs, .text = open_memstream(&steps, &size)};
    tell_craft(&plan, recipe);
    fclose(plan.text);
    table_free(&plan.told);
    return steps;
}

static void check_resale(Loader *loader, const ItemDef *item, const Ware *ware)
{
    Offer buy = ware->cheapest, sell = ware->dearest;
    if (!buy.shop || sell.gold <= buy.gold)
        return;
    Site shop = definitions_site(loader, KIND_SHOP, (ware->is_at_value ? buy : sell).shop->key);
    site_member_error(&shop, ware->is_at_value ? "sells" : "buys",
                      "a shop pays more than is charged, for a profit of %d gold each: buy \"%s\" "
                      "from \"%s\" at %d; sell it to \"%s\" at %s%d",
                      sell.gold - buy.gold, item->key, buy.shop->key, buy.gold, sell.shop->key,
                      ware->is_at_value ? "its value, " : "", sell.gold);
}

static bool is_free(const Cost *cost)
{
    return !cost->purchase && !cost->takes_finds;
}

/* A free item is made only of others. */
static uint32_t free_input_of(const Costs *costs, uint32_t item)
{
    return costs->of[item].recipe->inputs[0].item->id;
}

static void report_free_loop(Loader *loader, const Market *market, const Costs *costs,
                             uint32_t first)
{
    uint32_t best = first;
    for (uint32_t item = free_input_of(costs, first); item != first;
         item = free_input_of(costs, item))
        if (market->wares[item].dearest.gold > market->wares[best].dearest.gold)
            best = item;

    const RecipeDef *recipe = costs->of[best].recipe;
    Offer sell = market->wares[best].dearest;
    char *steps = plan_for(market, costs, recipe);
    Site site = definitions_site(loader, KIND_RECIPE, recipe->key);
    if (sell.shop)
        site_error(&site,
                   "multiplies items from nothing, for a profit of %d gold on each spare \"%s\" "
                   "sold to \"%s\": %sgo round again",
                   sell.gold, recipe->output.item->key, sell.shop->key, steps);
    else
        site_error(&site, "multiplies items from nothing: %sgo round again", steps);
    free(steps);
}

/* Going back from any free item leads to a loop. Each is reported by the first walk to reach it. */
static void check_free_loops(Loader *loader, const Market *market, const Costs *costs)
{
    uint32_t *walk_of = mem_alloc(market->content->item_count, sizeof *walk_of);
    for (uint32_t start = 0; start < market->content->item_count; start++) {
        if (!is_free(&costs->of[start]))
            continue;
        uint32_t item = start;
        for (; !walk_of[item]; item = free_input_of(costs, item))
            walk_of[item] = start + 1;
        if (walk_of[item] == start + 1)
            report_free_loop(loader, market, costs, item);
    }
    free(walk_of);
}

/* Finds are honest income, and what is wholly free has been reported as that. */
static bool is_made_of_purchases(const Costs *costs, const RecipeDef *recipe)
{
    bool takes_purchases = false;
    for (size_t i = 0; i < recipe->input_count; i++) {
        const Cost *input = &costs->of[recipe->inputs[i].item->id];
        if (input->takes_finds)
            return false;
        takes_purchases |= input->purchase != NULL;
    }
    return takes_purchases;
}

/* A recipe that is profitable only because an input already is needs no error of its own, so
 * `mended` decides which are at fault, while `costs` gives the true figures. */
static void check_recipe(Loader *loader, const Market *market, const Costs *costs,
                         const Costs *mended, const RecipeDef *recipe)
{
    Offer sell = market->wares[recipe->output.item->id].dearest;
    double takings = (double)sell.gold * recipe->output.count,
           outlay = costs_of_craft(costs, recipe);
    if (!is_made_of_purchases(costs, recipe) || !costs_is_below(outlay, takings) ||
        !costs_is_below(costs_of_craft(mended, recipe), takings))
        return;
    char *steps = plan_for(market, costs, recipe);
    Site site = definitions_site(loader, KIND_RECIPE, recipe->key);
    site_error(&site,
               "each craft costs %.7g gold and sells for %.0f, a profit of %.7g: %ssell \"%s\" to "
               "\"%s\" at %d",
               outlay, takings, takings - outlay, steps, recipe->output.item->key, sell.shop->key,
               sell.gold);
    free(steps);
}

void profit_check(Loader *loader)
{
    const Content *content = &loader->snapshot->content;
    Market market = market_create(content);
    Costs costs = costs_find(&market, COSTS_AS_THEY_ARE),
          mended = costs_find(&market, COSTS_WITHOUT_PROFIT);

    for (size_t i = 0; i < content->item_count; i++)
        check_resale(loader, &content->items[i], &market.wares[i]);
    check_free_loops(loader, &market, &costs);
    for (size_t i = 0; i < market.recipes.count; i++)
        check_recipe(loader, &market, &costs, &mended, market.recipes.items[i]);
    const RecipeDef *unsettled = costs.unsettled ? costs.unsettled : mended.unsettled;
    if (unsettled && !loader->faults->error_count) {
        Site site = definitions_site(loader, KIND_RECIPE, unsettled->key);
        site_warning(&site, "may make money: the loops of recipes that lead to it are too tangled, "
                            "or gain too slowly, for the check to follow");
    }

    free(costs.of);
    free(mended.of);
    market_free(&market);
}
