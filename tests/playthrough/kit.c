#include "kit.h"

#include <string.h>

#include "game/growth.h"
#include "game/progress.h"
#include "sources.h"
#include "talk.h"

enum {
    FREE_SLOTS_LEAST = 3,
    SHOP_TRIP_MS = 8 * SECOND_MS,
    SALE_STACKS_LEAST = 3,
    EFFORT_PER_PERCENT_MS = 20 * SECOND_MS, /* what it will do to be that much stronger */
    PROJECT_EFFORT_MAX_MS = 7 * MINUTE_MS,
    LEVELS_AHEAD = 2, /* of the gear whose materials it keeps */
    REMEDIES = 5,
    REMEDY_EFFORT_MS = 90 * SECOND_MS,
};

static bool suits(const Bot *bot, const ItemDef *item)
{
    for (size_t i = 0; item->family && i < COUNT_OF(bot->style->families); i++)
        if (bot->style->families[i] && strcmp(item->family, bot->style->families[i]) == 0)
            return true;
    return item->slot && !item->family;
}

/* Damage a second, times the damage that it can take, if it wore `trial`, which may be NULL. */
static double strength(const Bot *bot, const ItemDef *trial)
{
    const Player *player = bot->realm.player;
    const LevelDef *level = &bot->realm.content->levels[player->level - 1];
    double health = level->health, energy = level->energy, damage = level->damage, armour = 0;
    double pace = 1e-6; /* Any weapon of its style is better than none. */
    for (WearSlot slot = WEAR_WEAPON; slot <= WEAR_TRINKET; slot++) {
        const ItemDef *item =
            trial && trial->slot == slot ? trial : belongings_worn(&player->belongings, slot);
        if (!item || !suits(bot, item))
            continue;
        health += item->stats.health;
        energy += item->stats.energy;
        armour += item->stats.armour;
        damage += item->stats.damage + (item->damage.least + item->damage.most) / 2.0;
        if (item->skill)
            pace = 1.0 / item->skill->cooldown_ms;
    }
    return (damage + 1) * pace * health * (100 + armour) *
           (1e5 + energy * bot->style->energy_worth);
}

/* How much stronger it would be in the item, whatever its level. */
static double gain_percent(const Bot *bot, const ItemDef *item)
{
    return suits(bot, item) ? 100 * (strength(bot, item) / strength(bot, NULL) - 1) : 0;
}

/* NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it */
static bool goes_into(const Content *content, const ItemDef *part, const ItemDef *whole,
                      int32_t depth)
{
    for (size_t id = 0; part != whole && depth && id < content->recipe_count; id++) {
        const RecipeDef *recipe = &content->recipes[id];
        for (size_t i = 0; recipe->output.item == whole && i < recipe->input_count; i++)
            if (goes_into(content, part, recipe->inputs[i].item, depth - 1))
                return true;
    }
    return part == whole;
}

static bool is_part_of(const Bot *bot, const ItemDef *part, const ItemDef *whole)
{
    enum { RECIPES_DEEP = 2 };
    return whole && goes_into(bot->realm.content, part, whole, RECIPES_DEEP);
}

static bool is_for_a_quest(const Bot *bot, const ItemDef *item)
{
    const Content *content = bot->realm.content;
    for (const QuestDef *quest = content->quests; quest < content->quests + content->quest_count;
         quest++)
        for (const QuestStage *stage = progress_stage(bot->realm.player, quest);
             stage && stage < quest->stages + quest->stage_count; stage++)
            for (size_t i = 0; i < stage->objective_count; i++)
                if (is_part_of(bot, item, stage->objectives[i].item))
                    return true;
    return false;
}

static bool is_for_gear(const Bot *bot, const ItemDef *item)
{
    const Content *content = bot->realm.content;
    for (const ItemDef *gear = content->items; gear < content->items + content->item_count; gear++)
        if (gear->level <= bot->realm.player->level + LEVELS_AHEAD && gain_percent(bot, gear) > 0 &&
            is_part_of(bot, item, gear))
            return true;
    return false;
}

static bool is_good_remedy(const Bot *bot, const ItemDef *item)
{
    return item->use.health * 4 >= bot->realm.player->body.stats.health;
}

typedef enum { SPARE, USEFUL, NEEDED } Need;

static Need need_of(const Bot *bot, const ItemDef *item)
{
    if (item->is_bound || item->tool || bot->wanted_ms[item->id] > bot->realm.now_ms ||
        is_for_a_quest(bot, item))
        return NEEDED;
    return is_good_remedy(bot, item) || is_for_gear(bot, item) ? USEFUL : SPARE;
}

static void make_room(Bot *bot)
{
    const Amount *bag = bot->realm.player->belongings.bag;
    int32_t free_slots = 0;
    for (size_t i = 0; i < BAG_SLOTS; i++)
        free_slots += !bag[i].item;
    if (free_slots >= FREE_SLOTS_LEAST)
        return;

    Amount worst = {0};
    Need least = NEEDED;
    for (size_t i = 0; i < BAG_SLOTS; i++) {
        Need need = bag[i].item ? need_of(bot, bag[i].item) : NEEDED;
        if (need < least || (worst.item && need == least &&
                             bag[i].item->value * bag[i].count < worst.item->value * worst.count)) {
            worst = bag[i];
            least = need;
        }
    }
    if (!worst.item)
        return;
    Pb__Goods goods = goods_in_bag(worst.item, worst.count);
    bot_click(bot, COMMAND(DROP, .drop = &goods));
}

void kit_tend(Bot *bot)
{
    for (size_t i = 0; i < BAG_SLOTS; i++) {
        const Player *player = bot->realm.player;
        const ItemDef *item = player->belongings.bag[i].item;
        if (!item || item->level > player->level)
            continue;
        Pb__Goods goods = goods_in_bag(item, 1);
        if (gain_percent(bot, item) > 0)
            bot_wear(bot, item);
        else if (item->use.teaches && !growth_knows_recipe(player, item->use.teaches))
            bot_click(bot, COMMAND(USE, .use = &goods));
    }
    make_room(bot);
}

static const NpcDef *find_shop_nearby(const Bot *bot)
{
    const Content *content = bot->realm.content;
    for (const NpcDef *npc = content->npcs; npc < content->npcs + content->npc_count; npc++)
        if (npc->shop && atlas_find_npc(bot, npc).travel_ms <= SHOP_TRIP_MS)
            return npc;
    return NULL;
}

void kit_sell(Bot *bot)
{
    const NpcDef *keeper = find_shop_nearby(bot);
    Amount spares[BAG_SLOTS];
    size_t count = 0;
    for (size_t i = 0; keeper && i < BAG_SLOTS; i++) {
        Amount stack = bot->realm.player->belongings.bag[i];
        if (stack.item && stack.item->value && need_of(bot, stack.item) == SPARE)
            spares[count++] = stack;
    }
    if (count < SALE_STACKS_LEAST || !talk_business(bot, keeper))
        return;
    for (size_t i = 0; i < count; i++) {
        Pb__Goods goods = goods_in_bag(spares[i].item, spares[i].count);
        bot_click(bot, COMMAND(SELL, .sell = &goods));
    }
}

static Amount choose_gear(const Bot *bot)
{
    const Content *content = bot->realm.content;
    Amount best = {0};
    double best_ms = EFFORT_PER_PERCENT_MS;

    for (const ItemDef *item = content->items; item < content->items + content->item_count;
         item++) {
        double gain = item->level <= bot->realm.player->level ? gain_percent(bot, item) : 0;
        if (gain <= 0 || bot_count(bot, item))
            continue;
        int64_t effort_ms = sources_effort_ms(bot, (Amount){item, 1});
        if (effort_ms <= PROJECT_EFFORT_MAX_MS && (double)effort_ms / gain < best_ms) {
            best = (Amount){item, 1};
            best_ms = (double)effort_ms / gain;
        }
    }
    return best;
}

static Amount choose_remedies(const Bot *bot)
{
    const Content *content = bot->realm.content;
    const ItemDef *best = NULL;
    int32_t held = 0;
    for (const ItemDef *item = content->items; item < content->items + content->item_count;
         item++) {
        if (item->level > bot->realm.player->level || !is_good_remedy(bot, item))
            continue;
        held += bot_count(bot, item);
        if ((!best || item->use.health > best->use.health) &&
            sources_effort_ms(bot, (Amount){item, REMEDIES}) <= REMEDY_EFFORT_MS)
            best = item;
    }
    return held < REMEDIES - 1 ? (Amount){best, REMEDIES} : (Amount){0};
}

Amount kit_choose_project(const Bot *bot)
{
    Amount gear = choose_gear(bot);
    return gear.item ? gear : choose_remedies(bot);
}
