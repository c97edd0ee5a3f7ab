#include "game/trade.h"

#include "game/goods.h"
#include "game/player.h"
#include "game/standing.h"

#define STAGE(NAME) PB__TRADE__STAGE__##NAME

enum {
    TRADE_TILES = 10,
    INVITATION_LASTS_MS = 30000,
    /* Each one interrupts a stranger. */
    INVITATION_MS = 3000,
    INVITATION_SLACK_MS = 6000,
};

static void show(World *world, Player *player)
{
    if (!player->trade.is_unaware)
        world_report(world, EVENT_TRADE, &player->body);
}

static void show_both(World *world, Player *player)
{
    show(world, player);
    show(world, player->trade.partner);
}

static void tell_ending(World *world, Player *player, Pb__Refusal__Reason reason)
{
    if (!player->trade.is_unaware)
        world_report_refusal(world, player, 0, refuse(reason, 0));
}

static void revise(World *world, Player *player)
{
    TradeSide *mine = &player->trade, *theirs = &mine->partner->trade;
    mine->version = theirs->version = ++world->trade_versions;
    mine->accepts = theirs->accepts = false;
    show_both(world, player);
}

static void clear_side(TradeSide *side)
{
    free(side->offer.amounts);
    *side = (TradeSide){0};
}

static void close_trade(World *world, Player *player)
{
    show_both(world, player);
    clear_side(&player->trade.partner->trade);
    clear_side(&player->trade);
}

void trade_cancel(World *world, Player *player)
{
    if (!player->trade.partner)
        return;
    bool declines = player->trade.stage == STAGE(INVITED);
    tell_ending(world, player->trade.partner,
                declines ? REASON(TRADE_DECLINED) : REASON(TRADE_CANCELLED));
    close_trade(world, player);
}

static bool are_near(const Player *a, const Player *b)
{
    return tile_distance(a->body.tile, b->body.tile) <= TRADE_TILES;
}

static Result check_invitation(const Player *player, const Player *other)
{
    if (!other || other == player || other->destination.zone ||
        !in_view(player->body.tile, other->body.tile))
        return refuse(REASON(NO_TARGET), 0);
    if (player->trade.stage == STAGE(OPEN))
        return refuse(REASON(ALREADY_TRADING), 0);
    if (!are_near(player, other))
        return refuse(REASON(TOO_FAR), TRADE_TILES);
    /* An invitation that they are unaware of gives way to one that they would see. */
    bool gives_way = other->trade.is_unaware && !standing_ignores(other, player->character);
    if (other->trade.partner && other->trade.partner != player && !gives_way)
        return refuse(REASON(PARTNER_BUSY), 0);
    return ok();
}

Result trade_invite(World *world, Player *player, EntityId other_id)
{
    Player *other = as_player(world_find(world, other_id));
    Result result = check_invitation(player, other);
    if (refused(result))
        return result;
    if (player->trade.partner == other) {
        if (player->trade.stage == STAGE(INVITED)) {
            player->trade.stage = other->trade.stage = STAGE(OPEN);
            player->trade.is_unaware = false;
            revise(world, player);
        }
        return ok();
    }
    int64_t wait_ms =
        rate_take(&player->invitations, world->now_ms, INVITATION_SLACK_MS, INVITATION_MS);
    if (wait_ms)
        return refuse(REASON(NOT_READY), wait_ms);

    trade_cancel(world, player);
    trade_cancel(world, other);
    int64_t lapses_ms = world->now_ms + INVITATION_LASTS_MS;
    player->trade = (TradeSide){other, STAGE(INVITING), .lapses_ms = lapses_ms};
    other->trade = (TradeSide){player, STAGE(INVITED), .lapses_ms = lapses_ms,
                               .is_unaware = standing_ignores(other, player->character)};
    show_both(world, player);
    player_wake(world, other);
    return ok();
}

static int32_t held(const Player *player, const ItemDef *item)
{
    return belongings_count(&player->belongings, POCKET_BAG, item);
}

static Result add_to_offer(const Player *player, Offer *offer, Amount amount)
{
    if (amount.item->is_bound)
        return refuse(REASON(BOUND), 0);
    size_t items = amount.item != &GOLD;
    for (size_t i = 0; i < offer->count; i++) {
        if (offer->amounts[i].item == amount.item)
            return refuse(REASON(UNKNOWN_COMMAND), 0);
        items += offer->amounts[i].item != &GOLD;
    }
    if (items > OFFER_ITEMS_MAX)
        return refuse(REASON(OFFER_TOO_LARGE), OFFER_ITEMS_MAX);
    int32_t missing = amount.count - held(player, amount.item);
    if (missing > 0)
        return belongings_lack(amount.item, missing);
    offer->amounts[offer->count++] = amount;
    return ok();
}

Result trade_offer(World *world, Player *player, const Pb__Offer *message)
{
    if (player->trade.stage != STAGE(OPEN))
        return refuse(REASON(NOT_TRADING), 0);
    Amount amounts[OFFER_ITEMS_MAX + 1];
    Offer offer = {amounts, 0};
    for (size_t i = 0; i < message->n_amounts; i++) {
        Amount amount;
        Result result = goods_read_amount(world, message->amounts[i], REASON(NOT_OWNED), &amount);
        if (!refused(result))
            result = add_to_offer(player, &offer, amount);
        if (refused(result))
            return result;
    }
    free(player->trade.offer.amounts);
    player->trade.offer = (Offer){mem_copy(amounts, offer.count * sizeof *amounts), offer.count};
    revise(world, player);
    return ok();
}

static void shrink_offer(World *world, Player *player)
{
    Offer *offer = &player->trade.offer;
    size_t kept = 0;
    bool shrank = false;
    for (size_t i = 0; i < offer->count; i++) {
        Amount amount = offer->amounts[i];
        amount.count = min32(amount.count, held(player, amount.item));
        shrank |= amount.count < offer->amounts[i].count;
        if (amount.count)
            offer->amounts[kept++] = amount;
    }
    offer->count = kept;
    if (shrank)
        revise(world, player);
}

void trade_tend(World *world, Player *player)
{
    Player *partner = player->trade.partner;
    if (!partner)
        return;
    if (player->trade.stage != STAGE(OPEN) && world->now_ms >= player->trade.lapses_ms) {
        trade_cancel(world, player->trade.stage == STAGE(INVITED) ? player : partner);
    } else if (!are_near(player, partner)) {
        tell_ending(world, player, REASON(TRADE_CANCELLED));
        tell_ending(world, partner, REASON(TRADE_CANCELLED));
        close_trade(world, player);
    } else {
        shrink_offer(world, player);
        shrink_offer(world, partner);
    }
}

static void add_offer(Transfer *transfer, Player *giver)
{
    const TradeSide *side = &giver->trade;
    for (size_t i = 0; i < side->offer.count; i++)
        transfer_add(transfer, side->offer.amounts[i], bag_of(giver), bag_of(side->partner));
}

static Result exchange(World *world, Player *player)
{
    Player *partner = player->trade.partner;
    Transfer transfer = {.actor = player, .cause = CAUSE(TRADE)};
    add_offer(&transfer, player);
    add_offer(&transfer, partner);
    Result result = transfer_run(world, &transfer);
    if (!refused(result)) {
        close_trade(world, player);
        return ok();
    }
    transfer.actor = partner;
    world_report_refusal(world, partner, 0, transfer_check(&transfer));
    revise(world, player);
    return result;
}

Result trade_accept(World *world, Player *player, uint32_t version)
{
    trade_tend(world, player); /* Either may have walked off or spent something in this tick. */
    TradeSide *mine = &player->trade;
    if (mine->stage != STAGE(OPEN))
        return refuse(REASON(NOT_TRADING), 0);
    if (version != mine->version)
        return refuse(REASON(OFFER_CHANGED), 0);
    if (mine->partner->trade.accepts)
        return exchange(world, player);
    mine->accepts = true;
    show_both(world, player);
    return ok();
}
