#include "content/checks/market.h"

static bool lists_item(const ShopDef *shop, const ItemDef *item)
{
    for (size_t i = 0; i < shop->buy_count; i++)
        if (shop->buys[i].item == item)
            return true;
    return false;
}

/* The first shop that names no price of its own for the item pays its value. */
static void offer_value(Market *market, const ItemDef *item)
{
    Ware *ware = &market->wares[item->id];
    for (size_t i = 0; item->value > ware->dearest.gold && i < market->content->shop_count; i++)
        if (!lists_item(&market->content->shops[i], item)) {
            ware->dearest = (Offer){&market->content->shops[i], item->value};
            ware->is_at_value = true;
        }
}

static void add_shop(Market *market, const ShopDef *shop)
{
    for (size_t i = 0; i < shop->sell_count; i++) {
        Price price = shop->sells[i];
        if (!price.item || !price.gold)
            continue;
        Offer *best = &market->wares[price.item->id].cheapest;
        if (!best->shop || price.gold < best->gold)
            *best = (Offer){shop, price.gold};
    }
    for (size_t i = 0; i < shop->buy_count; i++) {
        Price price = shop->buys[i];
        if (price.item && price.gold > market->wares[price.item->id].dearest.gold)
            market->wares[price.item->id].dearest = (Offer){shop, price.gold};
    }
}

static bool is_sound(const RecipeDef *recipe)
{
    for (size_t i = 0; i < recipe->input_count; i++) {
        Amount input = recipe->inputs[i];
        if (!input.item || !input.count || input.item == recipe->output.item)
            return false;
    }
    return recipe->input_count && recipe->output.item && recipe->output.count;
}

static void add_recipe(Market *market, const RecipeDef *recipe)
{
    array_push(&market->wares[recipe->output.item->id].made_by, recipe);
    for (size_t i = 0; i < recipe->input_count; i++)
        array_push(&market->wares[recipe->inputs[i].item->id].used_by, recipe);
}

typedef enum { UNSEEN, ON_PATH, ORDERED } Progress;

/* Depth first, with a stack of its own, since a chain of recipes can be any length. */
static void order_recipes_for(Market *market, uint32_t item, Progress *progress)
{
    typedef struct {
        uint32_t item;
        size_t recipe, input; /* the next to look into */
    } Step;
    ARRAY(Step) path = {0};
    array_push(&path, (Step){.item = item});
    while (path.count) {
        Step *step = &path.items[path.count - 1];
        const RecipeList *made_by = &market->wares[step->item].made_by;
        progress[step->item] = ON_PATH;
        if (step->recipe == made_by->count) {
            progress[step->item] = ORDERED;
            path.count--;
        } else if (step->input == made_by->items[step->recipe]->input_count) {
            array_push(&market->recipes, made_by->items[step->recipe]);
            *step = (Step){step->item, step->recipe + 1, 0};
        } else {
            uint32_t input = made_by->items[step->recipe]->inputs[step->input++].item->id;
            market->wares[input].closes_loop |= progress[input] == ON_PATH;
            if (progress[input] == UNSEEN)
                array_push(&path, (Step){.item = input});
        }
    }
    array_free(&path);
}

Market market_create(const Content *content)
{
    Market market = {.content = content, .wares = mem_alloc(content->item_count, sizeof(Ware))};
    for (size_t i = 0; i < content->shop_count; i++)
        add_shop(&market, &content->shops[i]);
    for (size_t i = 0; i < content->recipe_count; i++)
        if (is_sound(&content->recipes[i]))
            add_recipe(&market, &content->recipes[i]);

    Progress *progress = mem_alloc(content->item_count, sizeof *progress);
    for (uint32_t item = 0; item < content->item_count; item++) {
        offer_value(&market, &content->items[item]);
        if (progress[item] == UNSEEN)
            order_recipes_for(&market, item, progress);
    }
    free(progress);
    return market;
}

void market_free(Market *market)
{
    for (size_t i = 0; i < market->content->item_count; i++) {
        array_free(&market->wares[i].made_by);
        array_free(&market->wares[i].used_by);
    }
    free(market->wares);
    array_free(&market->recipes);
}
