#include "sources.h"

#include <string.h>

#include "game/growth.h"

enum {
    RECIPES_DEEP_MAX = 4,
    KILL_MS = 15 * SECOND_MS, /* with finding the monster, and resting */
    PRACTICE_MS = 300,        /* for a point of experience */
    PURSE_MS = 3 * MINUTE_MS, /* the work that it would do to save all its gold */
};

static const Source NO_SOURCE = {.effort.work_ms = OUT_OF_REACH_MS};

static Source find(const Bot *bot, Amount amount, unsigned means, int32_t depth);

static void keep_quicker(Source *best, Source other)
{
    if (sources_total_ms(other.effort) < sources_total_ms(best->effort))
        *best = other;
}

/* The things that go into one recipe are mostly found together, so only the longest trip counts. */
static void add_effort(Effort *sum, Effort part)
{
    sum->travel_ms = max64(sum->travel_ms, part.travel_ms);
    sum->work_ms += part.work_ms;
}

static Effort paying(const Bot *bot, const NpcDef *npc, int32_t gold)
{
    int64_t worth_ms = (int64_t)gold * PURSE_MS / max32(bot_gold(bot), 1);
    return (Effort){atlas_find_npc(bot, npc).travel_ms,
                    gold > bot_gold(bot) ? OUT_OF_REACH_MS : worth_ms};
}

/* How many rolls of the table should give that much; 0 if none would. */
static int64_t rolls_for(const Loot *loot, size_t loot_count, Amount amount)
{
    for (size_t i = 0; i < loot_count; i++)
        if (loot[i].item == amount.item)
            return divide_up((int64_t)amount.count * 200,
                             (int64_t)loot[i].chance_percent *
                                 (loot[i].count.least + loot[i].count.most));
    return 0;
}

int32_t sources_practice_lacking(const Bot *bot, const Labour *labour)
{
    const Player *player = bot->realm.player;
    int32_t lacking = labour->profession->levels[labour->level - 1];
    for (size_t i = 0; i < player->practices.count; i++)
        if (player->practices.items[i].profession == labour->profession)
            lacking -= player->practices.items[i].experience;
    return max32(lacking, 0);
}

const ItemDef *sources_tool_lacking(const Bot *bot, const Labour *labour)
{
    const Content *content = bot->realm.content;
    const ItemDef *cheapest = NULL;
    for (size_t id = 0; labour->tool && id < content->item_count; id++) {
        const ItemDef *item = &content->items[id];
        if (!item->tool || strcmp(item->tool, labour->tool) != 0)
            continue;
        if (bot_count(bot, item))
            return NULL;
        if (!cheapest || item->value < cheapest->value)
            cheapest = item;
    }
    return cheapest;
}

/* NOLINTBEGIN(misc-no-recursion): RECIPES_DEEP_MAX bounds it */
static int64_t labour_ms(const Bot *bot, const Labour *labour, int64_t rounds)
{
    const ItemDef *tool = sources_tool_lacking(bot, labour);
    return rounds * labour->time_ms + (int64_t)sources_practice_lacking(bot, labour) * PRACTICE_MS +
           (tool ? sources_total_ms(find(bot, (Amount){tool, 1}, BY_BUYING, 0).effort) : 0);
}

static Source by_gathering(const Bot *bot, const SpotDef *resource, int64_t rounds)
{
    /* Walking from one to the next takes about as long as the work. */
    int64_t work_ms = labour_ms(bot, &resource->labour, 2 * rounds);
    return (Source){
        BY_GATHERING, {atlas_find_spot(bot, resource).travel_ms, work_ms}, .resource = resource};
}

static Source by_learning(const Bot *bot, const RecipeDef *recipe)
{
    const Content *content = bot->realm.content;
    Source best = NO_SOURCE;
    for (const NpcDef *npc = content->npcs; npc < content->npcs + content->npc_count; npc++)
        for (size_t i = 0; i < npc->lesson_count; i++)
            if (npc->lessons[i].recipe == recipe)
                keep_quicker(
                    &best, (Source){.effort = paying(bot, npc, npc->lessons[i].gold), .npc = npc});
    return best;
}

static Effort having(const Bot *bot, Amount amount, int32_t depth)
{
    amount.count -= bot_count(bot, amount.item);
    return amount.count > 0 ? find(bot, amount, BY_ANY, depth).effort : (Effort){0};
}

static Source by_crafting(const Bot *bot, const RecipeDef *recipe, int32_t rounds, int32_t depth)
{
    Source source =
        growth_knows_recipe(bot->realm.player, recipe) ? (Source){0} : by_learning(bot, recipe);
    source.means = BY_CRAFTING;
    source.recipe = recipe;
    int64_t travel_ms = recipe->station ? atlas_find_spot(bot, recipe->station).travel_ms : 0;
    add_effort(&source.effort, (Effort){travel_ms, labour_ms(bot, &recipe->labour, rounds)});
    for (size_t i = 0; i < recipe->input_count; i++) {
        Amount input = {recipe->inputs[i].item, recipe->inputs[i].count * rounds};
        add_effort(&source.effort, having(bot, input, depth + 1));
    }
    return source;
}

static void consider_npc(const Bot *bot, Source *best, const NpcDef *npc, Amount amount,
                         unsigned means)
{
    for (size_t i = 0; means & BY_BUYING && npc->shop && i < npc->shop->sell_count; i++) {
        Price price = npc->shop->sells[i];
        if (price.item == amount.item)
            keep_quicker(
                best, (Source){BY_BUYING, paying(bot, npc, price.gold * amount.count), .npc = npc});
    }
    int64_t kills = rolls_for(npc->loot, npc->loot_count, amount);
    if (means & BY_HUNTING && kills && !npc->is_boss)
        keep_quicker(best, (Source){BY_HUNTING,
                                    {atlas_find_npc(bot, npc).travel_ms, kills * KILL_MS},
                                    .npc = npc});
}

static Source find(const Bot *bot, Amount amount, unsigned means, int32_t depth)
{
    const Content *content = bot->realm.content;
    Source best = NO_SOURCE;
    for (size_t id = 0; id < content->npc_count; id++)
        consider_npc(bot, &best, &content->npcs[id], amount, means);
    for (size_t id = 0; means & BY_GATHERING && id < content->spot_count; id++) {
        const SpotDef *resource = &content->spots[id];
        int64_t rounds = rolls_for(resource->loot, resource->loot_count, amount);
        if (rounds)
            keep_quicker(&best, by_gathering(bot, resource, rounds));
    }
    for (size_t id = 0; means & BY_CRAFTING && id < content->recipe_count; id++) {
        Amount output = content->recipes[id].output;
        if (output.item == amount.item && depth < RECIPES_DEEP_MAX)
            keep_quicker(&best, by_crafting(bot, &content->recipes[id],
                                            (int32_t)divide_up(amount.count, output.count), depth));
    }
    return best;
}
/* NOLINTEND(misc-no-recursion) */

Source sources_find(const Bot *bot, Amount amount, unsigned means)
{
    return find(bot, amount, means, 0);
}

int64_t sources_effort_ms(const Bot *bot, Amount amount)
{
    return sources_total_ms(having(bot, amount, 0));
}

/* 0 unless `exercise` is within the bot's skill, and trains it for `labour`. */
static int32_t rounds_of_practice(const Bot *bot, const Labour *exercise, const Labour *labour)
{
    bool trains = exercise->profession == labour->profession && exercise->experience &&
                  !sources_practice_lacking(bot, exercise);
    return trains ? (int32_t)divide_up(sources_practice_lacking(bot, labour), exercise->experience)
                  : 0;
}

Source sources_find_practice(const Bot *bot, const Labour *labour)
{
    const Content *content = bot->realm.content;
    Source best = NO_SOURCE;
    for (size_t id = 0; id < content->spot_count; id++) {
        int32_t rounds = rounds_of_practice(bot, &content->spots[id].labour, labour);
        if (rounds)
            keep_quicker(&best, by_gathering(bot, &content->spots[id], rounds));
    }
    for (size_t id = 0; id < content->recipe_count; id++) {
        int32_t rounds = rounds_of_practice(bot, &content->recipes[id].labour, labour);
        if (rounds)
            keep_quicker(&best, by_crafting(bot, &content->recipes[id], rounds, 0));
    }
    return best;
}
