#include "bots/dealings.h"

#define POCKET(NAME) PB__POCKET__##NAME

/* All, one, or any number between. */
static uint32_t some_of(Draft *draft, int64_t count)
{
    if (count < 2 || one_in(draft->rng, 3))
        return 1;
    int32_t all = (int32_t)count;
    return (uint32_t)(one_in(draft->rng, 2) ? all : rng_between(draft->rng, 1, all));
}

static bool is_anything(const ItemDef *item)
{
    (void)item;
    return true;
}

static bool is_wearable(const ItemDef *item)
{
    return item && item->slot != WEAR_NOWHERE;
}

static bool is_usable(const ItemDef *item)
{
    return item && item->use.cooldown_ms;
}

/* Some of a stack that `suits`, which is given NULL for an inert one; or else of the gold. */
static Pb__Goods *any_goods(Draft *draft, Pb__Pocket pocket, bool (*suits)(const ItemDef *))
{
    const Picture *picture = draft->picture;
    Held chosen = {pocket, .item = ITEM_GOLD};
    chosen.count =
        pocket == POCKET(BANK) ? picture->bank_gold : (uint32_t)picture->bag.of[WARE_GOLD];
    int32_t candidates = suits == is_anything ? 3 : 0; /* Gold counts as that many stacks. */
    for (size_t i = 0; i < picture->held.count; i++) {
        Held held = picture->held.items[i];
        const ItemDef *item = held.item == ITEM_INERT ? NULL : &draft->content->items[held.item];
        if (held.pocket == pocket && suits(item) && one_in(draft->rng, ++candidates))
            chosen = held;
    }
    Pb__Goods *goods = message_new(draft->arena, pb__goods);
    goods->pocket = pocket;
    goods->slot = one_in(draft->rng, 4) ? 0 : chosen.slot;
    goods->item = chosen.item;
    goods->count = some_of(draft, chosen.count);
    return goods;
}

static void move(Draft *draft, Pb__Goods *goods, Pb__Pocket to)
{
    Pb__Move *message = DRAFT_NEW(draft, MOVE, move, pb__move);
    message->goods = goods;
    message->pocket = to;
    if (to != POCKET(WORN) && one_in(draft->rng, 2))
        message->slot = 1 + any_below(draft->rng, to == POCKET(BAG) ? BAG_SLOTS : BANK_SLOT_COUNT);
}

void deal_tidy(Draft *draft)
{
    move(draft, any_goods(draft, POCKET(BAG), is_anything), POCKET(BAG));
}

void deal_dress(Draft *draft)
{
    move(draft, any_goods(draft, POCKET(BAG), is_wearable), POCKET(WORN));
}

void deal_undress(Draft *draft)
{
    move(draft, any_goods(draft, POCKET(WORN), is_anything), POCKET(BAG));
}

void deal_bank(Draft *draft)
{
    static const Pb__Pocket WAYS[][2] = {
        {POCKET(BAG), POCKET(BANK)},  {POCKET(BAG), POCKET(BANK)},  {POCKET(BAG), POCKET(BANK)},
        {POCKET(BANK), POCKET(BAG)},  {POCKET(BANK), POCKET(BAG)},  {POCKET(BANK), POCKET(BANK)},
        {POCKET(WORN), POCKET(BANK)}, {POCKET(BANK), POCKET(WORN)},
    };
    const Pb__Pocket *way = any_of(draft->rng, WAYS);
    Pb__Goods *goods = any_goods(draft, way[0], way[1] == POCKET(WORN) ? is_wearable : is_anything);
    if (way[0] != way[1] && goods->item != ITEM_GOLD && goods->count > 50)
        goods->count = some_of(draft, 50);
    move(draft, goods, way[1]);
}

void deal_use(Draft *draft)
{
    DRAFT(draft, USE, use, any_goods(draft, POCKET(BAG), is_usable));
}

void deal_drop(Draft *draft)
{
    DRAFT(draft, DROP, drop, any_goods(draft, POCKET(BAG), is_anything));
}

void deal_drop_coin(Draft *draft)
{
    Pb__Goods *coin = DRAFT_NEW(draft, DROP, drop, pb__goods);
    coin->item = ITEM_GOLD;
    coin->count = 1;
}

void deal_buy(Draft *draft)
{
    Pb__Amount *amount = DRAFT_NEW(draft, BUY, buy, pb__amount);
    amount->item = (int32_t)any_below(draft->rng, draft->content->item_count);
    amount->count = some_of(draft, draft->content->items[amount->item].stack);
}

void deal_sell(Draft *draft)
{
    DRAFT(draft, SELL, sell, any_goods(draft, POCKET(BAG), is_anything));
}

void deal_learn(Draft *draft)
{
    DRAFT(draft, LEARN, learn, any_below(draft->rng, draft->content->recipe_count));
}

void deal_end_visit(Draft *draft)
{
    DRAFT_NEW(draft, END_VISIT, end_visit, pb__empty);
}

/* Now and then it is of the turn before. */
void deal_choose(Draft *draft)
{
    const Picture *picture = draft->picture;
    Pb__Choose *choose = DRAFT_NEW(draft, CHOOSE, choose, pb__choose);
    choose->turn = one_in(draft->rng, 8) ? picture->former_turn : picture->turn;
    choose->choice = any_below(draft->rng, picture->choices);
}

void deal_end_conversation(Draft *draft)
{
    DRAFT_NEW(draft, END_CONVERSATION, end_conversation, pb__empty);
}

void deal_abandon(Draft *draft)
{
    DRAFT(draft, ABANDON, abandon, any_below(draft->rng, draft->content->quest_count));
}

void deal_invite(Draft *draft)
{
    DRAFT(draft, INVITE, invite, picture_any(draft->picture, SIGHT_PLAYER, draft->rng));
}

void deal_agree(Draft *draft)
{
    DRAFT(draft, INVITE, invite, draft->picture->partner);
}

void deal_offer(Draft *draft)
{
    Pb__Offer *offer = DRAFT_NEW(draft, OFFER, offer, pb__offer);
    offer->amounts = arena_alloc(draft->arena, WARES_MAX, sizeof *offer->amounts);
    int32_t rarity = any_of(draft->rng, ((int32_t[]){1, 3, 6, 6}));
    for (int32_t item = ITEM_GOLD; item < (int32_t)draft->content->item_count; item++) {
        int64_t held = draft->picture->bag.of[ware_by_number(item)];
        bool is_bound = item != ITEM_GOLD && draft->content->items[item].is_bound;
        if (!held || !one_in(draft->rng, is_bound ? 20 : rarity))
            continue;
        Pb__Amount *amount = message_new(draft->arena, pb__amount);
        amount->item = item;
        amount->count = some_of(draft, held);
        offer->amounts[offer->n_amounts++] = amount;
    }
}

/* Now and then it is one that was overtaken on the way. */
void deal_accept(Draft *draft)
{
    const Picture *picture = draft->picture;
    const Terms *terms = one_in(draft->rng, 5) ? &picture->former_terms : &picture->terms;
    DRAFT(draft, ACCEPT, accept, terms->version);
}

void deal_end_trade(Draft *draft)
{
    DRAFT_NEW(draft, END_TRADE, end_trade, pb__empty);
}
