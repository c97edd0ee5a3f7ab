#include "oracle/terms.h"

#include <string.h>

#include "oracle/rewards.h"
#include "simulation.h"

/* Rows in a run, with the same character, cause and subject. Two purchases or rounds in a row are
 * one of these, which is as good, as all terms are in proportion. */
typedef struct {
    uint64_t character;
    const char *about;
    Tally gave, got;
} Dealing;

static const Tally NOTHING;

static const ShopDef *find_shop(const Simulation *sim, const char *key)
{
    for (size_t i = 0; i < sim->content->shop_count; i++)
        if (strcmp(sim->content->shops[i].key, key) == 0)
            return &sim->content->shops[i];
    fail(sim, "the ledger names the shop \"%s\"", key);
}

/* What the goods come to at those prices, or else at their value if `at_value` is set. */
static Tally cost_of(const Simulation *sim, const Tally *goods, const Price *prices, size_t count,
                     bool at_value)
{
    Tally cost = {0};
    for (Ware ware = 0; ware < WARES_MAX; ware++) {
        if (!goods->of[ware])
            continue;
        const ItemDef *item = ware_item(sim, ware);
        int64_t price = item && at_value ? item->value : 0;
        for (size_t i = 0; i < count; i++)
            price = prices[i].item == item ? prices[i].gold : price;
        expect(sim, price, "%s has no price", ware_key(sim, ware));
        cost.of[WARE_GOLD] += price * goods->of[ware];
    }
    return cost;
}

static void check_purchase(Simulation *sim, const Dealing *dealing)
{
    const ShopDef *shop = find_shop(sim, dealing->about);
    Tally cost = cost_of(sim, &dealing->got, shop->sells, shop->sell_count, false);
    expect_tally(sim, &dealing->gave, &cost, "a purchase", dealing->character);
}

static void check_sale(Simulation *sim, const Dealing *dealing)
{
    const ShopDef *shop = find_shop(sim, dealing->about);
    Tally cost = cost_of(sim, &dealing->gave, shop->buys, shop->buy_count, true);
    expect_tally(sim, &dealing->got, &cost, "a sale", dealing->character);
}

static void check_craft(Simulation *sim, const Dealing *dealing)
{
    const RecipeDef *recipe = content_recipe(sim->content, dealing->about);
    expect(sim, recipe, "the ledger names the recipe \"%s\"", dealing->about);
    Ware made = ware_of(recipe->output.item);
    int64_t rounds = dealing->got.of[made] / recipe->output.count;
    Tally inputs = {0}, output = {0};
    output.of[made] = rounds * recipe->output.count;
    for (size_t i = 0; i < recipe->input_count; i++)
        inputs.of[ware_of(recipe->inputs[i].item)] = rounds * recipe->inputs[i].count;
    expect_tally(sim, &dealing->gave, &inputs, "the inputs of a craft", dealing->character);
    expect_tally(sim, &dealing->got, &output, "the output of a craft", dealing->character);
}

static void check_lesson(Simulation *sim, const Dealing *dealing)
{
    Tally fee = {0};
    for (const NpcDef *npc = sim->content->npcs; npc < sim->content->npcs + sim->content->npc_count;
         npc++)
        for (size_t i = 0; i < npc->lesson_count; i++)
            if (strcmp(npc->lessons[i].recipe->key, dealing->about) == 0)
                fee.of[WARE_GOLD] = npc->lessons[i].gold;
    expect_tally(sim, &dealing->gave, &fee, "the fee for a lesson", dealing->character);
    expect_tally(sim, &dealing->got, &NOTHING, "a lesson", dealing->character);
}

static void check_start(Simulation *sim, const Dealing *dealing)
{
    Book *book = &sim->books.of[dealing->character];
    expect(sim, !book->has_started, "character %" PRIu64 " has started twice", dealing->character);
    book->has_started = true;
    const Content *content = sim->content;
    Tally kit = {.of[WARE_GOLD] = content->start_gold};
    for (size_t i = 0; i < content->start_item_count; i++)
        kit.of[ware_of(content->start_items[i].item)] = content->start_items[i].count;
    expect_tally(sim, &dealing->got, &kit, "the first belongings", dealing->character);
}

static Dealing take_dealing(Simulation *sim, Rows *rows)
{
    const Row *first = rows->next;
    Dealing dealing = {.character = first->giver | first->taker, .about = first->about};
    for (; rows->next < rows->end; rows->next++) {
        const Row *row = rows->next;
        if (row->cause != first->cause || (row->giver | row->taker) != dealing.character ||
            strcmp(row->about, first->about) != 0)
            break;
        expect(sim, !row->giver != !row->taker, "a dealing with the world has two characters");
        (row->giver ? &dealing.gave : &dealing.got)->of[row->ware] += row->count;
    }
    return dealing;
}

static bool is_in_loot_of_spot(const Content *content, const Row *row)
{
    for (const SpotDef *spot = content->spots; spot < content->spots + content->spot_count; spot++)
        for (const Loot *loot = spot->loot; loot && loot < spot->loot + spot->loot_count; loot++)
            if (strcmp(spot->key, row->about) == 0 && ware_of(loot->item) == row->ware)
                return row->count >= loot->count.least && row->count <= loot->count.most;
    return false;
}

/* For the causes whose rows each stand alone. */
static bool is_proper(const Simulation *sim, const Row *row)
{
    const ItemDef *item = ware_item(sim, row->ware);
    bool comes = !row->giver && row->taker, goes = row->giver && !row->taker;
    switch (row->cause) {
    case PB__RECEIPT__CAUSE__PICK_UP:
    case PB__RECEIPT__CAUSE__GRANT:
        return comes;
    case PB__RECEIPT__CAUSE__DROP:
        return goes && (item ? !item->is_bound : row->ware == WARE_GOLD);
    case PB__RECEIPT__CAUSE__GATHER:
        return comes && is_in_loot_of_spot(sim->content, row);
    case PB__RECEIPT__CAUSE__USE:
        return goes && row->count == 1 && item && item->use.cooldown_ms;
    case PB__RECEIPT__CAUSE__DEPOSIT:
    case PB__RECEIPT__CAUSE__WITHDRAW:
        return row->giver && row->giver == row->taker;
    default:
        return is_reward(row->cause) && (comes || goes); /* books.c adds them up */
    }
}

void terms_check(Simulation *sim, Reign *reign, Rows rows)
{
    static void (*const CHECKS[CODES_MAX])(Simulation *, const Dealing *) = {
        [PB__RECEIPT__CAUSE__START] = check_start,   [PB__RECEIPT__CAUSE__CRAFT] = check_craft,
        [PB__RECEIPT__CAUSE__BUY] = check_purchase,  [PB__RECEIPT__CAUSE__SELL] = check_sale,
        [PB__RECEIPT__CAUSE__LESSON] = check_lesson,
    };
    while (rows.next < rows.end) {
        const Row *row = rows.next;
        if (row->cause == PB__RECEIPT__CAUSE__TRADE) {
            deals_check_saved(sim, &reign->deals, &rows);
        } else if (CHECKS[row->cause]) {
            Dealing dealing = take_dealing(sim, &rows);
            CHECKS[row->cause](sim, &dealing);
        } else {
            expect(sim, is_proper(sim, row),
                   "%" PRId64 " %s went from %" PRIu64 " to %" PRIu64 " with cause %d", row->count,
                   ware_key(sim, row->ware), row->giver, row->taker, row->cause);
            if (row->cause == PB__RECEIPT__CAUSE__PICK_UP)
                reign->litter.gone.of[row->ware] += row->count;
            rows.next++;
        }
    }
}
