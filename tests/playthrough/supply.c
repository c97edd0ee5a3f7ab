#include "supply.h"

#include "fight.h"
#include "game/growth.h"
#include "game/work.h"
#include "talk.h"
#include "travel.h"

enum {
    PLAN_DEPTH_MAX = 12,
    WANTED_MS = MINUTE_MS,
    PRACTICE_ROUNDS_MAX = 12,
    UNSTACKED_ROUNDS_MAX = 2
};

/* Raw materials are all fetched before anything is made, which saves trips to the station. */
typedef enum { FETCHING, MAKING } Pass;
typedef enum { NO_WAY, NOTHING_TO_DO, STEPPED } Progress;

static Progress follow(Bot *bot, Source source, Amount amount, Pass pass);

void supply_hunt(Bot *bot, const NpcDef *monster)
{
    if (monster->is_boss)
        fight_rest(bot, 100);
    const Npc *quarry = travel_to_npc(bot, monster);
    if (quarry)
        fight(bot, quarry);
}

/* NOLINTBEGIN(misc-no-recursion): PLAN_DEPTH_MAX bounds it */
static Progress have(Bot *bot, Amount amount, Pass pass)
{
    bot->wanted_ms[amount.item->id] = bot->realm.now_ms + WANTED_MS;
    amount.count -= bot_count(bot, amount.item);
    return amount.count > 0 ? follow(bot, sources_find(bot, amount, BY_ANY), amount, pass)
                            : NOTHING_TO_DO;
}

static Progress practise(Bot *bot, const Labour *labour)
{
    Source source = sources_find_practice(bot, labour);
    if (!source.means)
        return NO_WAY;
    const RecipeDef *recipe = source.recipe;
    const Labour *exercise = recipe ? &recipe->labour : &source.resource->labour;
    Amount yield = recipe ? recipe->output : (Amount){source.resource->loot[0].item, 1};
    yield.count *=
        min32((int32_t)divide_up(sources_practice_lacking(bot, labour), exercise->experience),
              yield.item->stack > 1 ? PRACTICE_ROUNDS_MAX : UNSTACKED_ROUNDS_MAX);
    Progress progress = follow(bot, source, yield, FETCHING);
    return progress == NOTHING_TO_DO ? follow(bot, source, yield, MAKING) : progress;
}

static Progress prepare(Bot *bot, const Labour *labour)
{
    const ItemDef *tool = sources_tool_lacking(bot, labour);
    if (tool)
        return have(bot, (Amount){tool, 1}, MAKING);
    return sources_practice_lacking(bot, labour) ? practise(bot, labour) : NOTHING_TO_DO;
}

static Progress gather(Bot *bot, const SpotDef *resource, Amount amount)
{
    Progress progress = prepare(bot, &resource->labour);
    if (progress != NOTHING_TO_DO)
        return progress;
    const Spot *spot = travel_to_spot(bot, resource);
    int32_t enough = bot_count(bot, amount.item) + amount.count;
    if (!spot || !bot_click(bot, COMMAND(INTERACT, .interact = spot->body.id)))
        return STEPPED;
    const Player *player = bot->realm.player;
    while ((is_working(player) || player->errand.kind != ERRAND_NONE) && !fight_is_on(bot) &&
           bot_count(bot, amount.item) < enough)
        bot_tick(bot);
    return STEPPED;
}

static Progress craft(Bot *bot, Source source, Amount amount, Pass pass)
{
    const RecipeDef *recipe = source.recipe;
    if (!growth_knows_recipe(bot->realm.player, recipe)) {
        if (talk_business(bot, source.npc))
            bot_click(bot, COMMAND(LEARN, .learn = recipe->id));
        return STEPPED;
    }
    int32_t rounds = (int32_t)divide_up(amount.count, recipe->output.count);
    Progress progress = NOTHING_TO_DO;
    for (size_t i = 0; i < recipe->input_count && progress == NOTHING_TO_DO; i++)
        progress =
            have(bot, (Amount){recipe->inputs[i].item, recipe->inputs[i].count * rounds}, pass);
    if (progress != NOTHING_TO_DO || pass == FETCHING)
        return progress;
    /* Making the inputs may have been practice enough. */
    progress = prepare(bot, &recipe->labour);
    if (progress != NOTHING_TO_DO)
        return progress;

    Pb__Craft order = {.recipe = recipe->id, .count = (uint32_t)rounds};
    if ((!recipe->station || travel_to_spot(bot, recipe->station)) &&
        bot_click(bot, COMMAND(CRAFT, .craft = &order)))
        fight_await_errand(bot);
    return STEPPED;
}

static Progress take_step(Bot *bot, Source source, Amount amount, Pass pass)
{
    Pb__Amount order = {.item = (int32_t)amount.item->id, .count = (uint32_t)amount.count};
    switch (source.means) {
    case BY_BUYING:
        if (talk_business(bot, source.npc))
            bot_click(bot, COMMAND(BUY, .buy = &order));
        return STEPPED;
    case BY_HUNTING:
        supply_hunt(bot, source.npc);
        return STEPPED;
    case BY_GATHERING:
        return gather(bot, source.resource, amount);
    case BY_CRAFTING:
        return craft(bot, source, amount, pass);
    default:
        return NO_WAY;
    }
}

static Progress follow(Bot *bot, Source source, Amount amount, Pass pass)
{
    Progress progress =
        ++bot->plan_depth <= PLAN_DEPTH_MAX ? take_step(bot, source, amount, pass) : NO_WAY;
    bot->plan_depth--;
    return progress;
}
/* NOLINTEND(misc-no-recursion) */

bool supply_get(Bot *bot, Amount amount, unsigned means)
{
    bot->wanted_ms[amount.item->id] = bot->realm.now_ms + WANTED_MS;
    Source source = sources_find(bot, amount, means);
    Progress progress = follow(bot, source, amount, FETCHING);
    return (progress == NOTHING_TO_DO ? follow(bot, source, amount, MAKING) : progress) == STEPPED;
}
