#include "game/visit.h"

#include "game/ai.h"
#include "game/goods.h"
#include "game/growth.h"

void visit_set(World *world, Player *player, Entity *host)
{
    if (host || player->visiting.id)
        world_report(world, EVENT_VITALS, &player->body);
    player->visiting = host ? entity_ref(host) : (EntityRef){0};
}

Entity *visit_follow(const World *world, const Player *player, EntityRef ref)
{
    Entity *host = world_follow(world, ref);
    return host && tile_distance(host->tile, player->body.tile) <= VISIT_TILES ? host : NULL;
}

void visit_tend(World *world, Player *player)
{
    Entity *host = visit_follow(world, player, player->visiting);
    if (!host)
        visit_set(world, player, NULL);
    else if (as_npc(host))
        ai_attend(world, as_npc(host));
}

const NpcDef *visit_host(const World *world, const Player *player)
{
    const Npc *npc = as_npc(visit_follow(world, player, player->visiting));
    return npc ? npc->def : NULL;
}

static const ShopDef *shop_of(const World *world, const Player *player)
{
    const NpcDef *host = visit_host(world, player);
    return host ? host->shop : NULL;
}

static int32_t price_in(const Price *prices, size_t count, const ItemDef *item, int32_t fallback)
{
    for (size_t i = 0; i < count; i++)
        if (prices[i].item == item)
            return prices[i].gold;
    return fallback;
}

/* A sum that no purse could pay or hold stays one. */
static Amount gold_for(Amount goods, int32_t price)
{
    return (Amount){&GOLD, (int32_t)min64((int64_t)price * goods.count, INT32_MAX)};
}

Result visit_buy(World *world, Player *player, const Pb__Amount *message)
{
    const ShopDef *shop = shop_of(world, player);
    if (!shop)
        return refuse(REASON(NO_SHOP), 0);
    Amount goods;
    Result result = goods_read_amount(world, message, REASON(NOT_SOLD), &goods);
    if (refused(result))
        return result;
    int32_t price = price_in(shop->sells, shop->sell_count, goods.item, 0);
    if (!price)
        return refuse(REASON(NOT_SOLD), 0);

    Transfer transfer = {.actor = player, .cause = CAUSE(BUY), .about = shop->key};
    transfer_add(&transfer, gold_for(goods, price), bag_of(player), THE_WORLD);
    transfer_add(&transfer, goods, THE_WORLD, bag_of(player));
    return transfer_run(world, &transfer);
}

Result visit_sell(World *world, Player *player, const Pb__Goods *message)
{
    const ShopDef *shop = shop_of(world, player);
    if (!shop)
        return refuse(REASON(NO_SHOP), 0);
    Move move;
    Result result = goods_read_from_bag(world, player, message, &move);
    if (refused(result))
        return result;
    const ItemDef *item = move.amount.item;
    int32_t price = price_in(shop->buys, shop->buy_count, item, item->value);
    if (!price)
        return refuse(REASON(NOT_BOUGHT), 0);

    Transfer transfer = {.actor = player, .cause = CAUSE(SELL), .about = shop->key};
    transfer_add(&transfer, move.amount, move.from, THE_WORLD);
    transfer_add(&transfer, gold_for(move.amount, price), THE_WORLD, bag_of(player));
    return transfer_run(world, &transfer);
}

static const Lesson *find_lesson(const NpcDef *teacher, uint32_t recipe)
{
    for (size_t i = 0; teacher && i < teacher->lesson_count; i++)
        if (teacher->lessons[i].recipe->id == recipe)
            return &teacher->lessons[i];
    return NULL;
}

Result visit_learn(World *world, Player *player, uint32_t recipe)
{
    const Lesson *lesson = find_lesson(visit_host(world, player), recipe);
    if (!lesson)
        return refuse(REASON(NO_TEACHER), 0);
    if (growth_knows_recipe(player, lesson->recipe))
        return refuse(REASON(ALREADY_KNOWN), recipe);

    Transfer transfer = {.actor = player, .cause = CAUSE(LESSON), .about = lesson->recipe->key};
    transfer_add(&transfer, (Amount){&GOLD, lesson->gold}, bag_of(player), THE_WORLD);
    Result result = transfer_run(world, &transfer);
    if (!refused(result))
        growth_learn_recipe(world, player, lesson->recipe);
    return result;
}
