#include "game/goods.h"

static const ItemDef *item_by_number(const World *world, int32_t number)
{
    uint32_t id = (uint32_t)number;
    if (id == GOLD.id)
        return &GOLD;
    return id < world->content->item_count ? &world->content->items[id] : NULL;
}

static Result read_count(const ItemDef *item, uint32_t count, Amount *amount)
{
    int32_t most = belongings_stack_limit(POCKET_BANK, item);
    if (count < 1 || count > (uint32_t)most)
        return refuse(REASON(BAD_COUNT), most);
    *amount = (Amount){item, (int32_t)count};
    return ok();
}

Result goods_read_amount(const World *world, const Pb__Amount *message, Pb__Refusal__Reason unknown,
                         Amount *amount)
{
    const ItemDef *item = item_by_number(world, message->item);
    if (!item)
        return refuse((uint32_t)message->item == ID_GONE ? REASON(INERT) : unknown, 0);
    return read_count(item, message->count, amount);
}

Result goods_read(const World *world, Player *player, const Pb__Goods *message, Move *move)
{
    if ((unsigned)message->pocket >= POCKET_COUNT)
        return refuse(REASON(UNKNOWN_COMMAND), 0);
    Place from = {player, (Pocket)message->pocket, ANY_SLOT};
    const ItemDef *item = item_by_number(world, message->item);
    if (message->slot != ANY_SLOT && item != &GOLD) {
        const Amount *stack = belongings_at(&player->belongings, from.pocket, message->slot);
        if (!stack || !stack->item || stack->item->id != (uint32_t)message->item)
            return refuse(REASON(NOT_OWNED), 0);
        item = stack->item;
        from.slot = (int32_t)message->slot;
    }
    if (!item || (item != &GOLD && !belongings_count(&player->belongings, from.pocket, item)))
        return refuse(REASON(NOT_OWNED), 0);
    move->from = from;
    return read_count(item, message->count, &move->amount);
}

Result goods_read_from_bag(const World *world, Player *player, const Pb__Goods *message, Move *move)
{
    Result result = goods_read(world, player, message, move);
    if (refused(result))
        return result;
    if (move->from.pocket != POCKET_BAG)
        return refuse(REASON(NOT_OWNED), 0);
    return move->amount.item->id == ID_GONE ? refuse(REASON(INERT), 0) : ok();
}
