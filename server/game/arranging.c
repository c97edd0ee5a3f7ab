#include "game/arranging.h"

#include "game/goods.h"
#include "game/outfit.h"
#include "game/visit.h"

/* Everyone in sight is told of a change of clothes. The slack lets a whole set go on at once. */
enum { DRESS_MS = 250, DRESS_SLACK_MS = 1750 };

static Amount stack_at(Place place)
{
    const Amount *stack =
        belongings_at(&place.player->belongings, place.pocket, (uint32_t)place.slot);
    return stack ? *stack : (Amount){0};
}

static bool touches(const Move *move, Pocket pocket)
{
    return move->from.pocket == pocket || move->to.pocket == pocket;
}

static Result check_wearing(const Player *player, Amount amount, int32_t slot)
{
    if (amount.item->id == ID_GONE)
        return refuse(REASON(INERT), 0);
    if (amount.item->slot == WEAR_NOWHERE || (int32_t)amount.item->slot != slot)
        return refuse(REASON(NOT_WEARABLE), 0);
    if (amount.count != 1)
        return refuse(REASON(BAD_COUNT), 1);
    if (player->level < amount.item->level)
        return refuse(REASON(LOW_LEVEL), amount.item->level);
    return ok();
}

/* What was worn there takes the place of what is put on. */
static Result plan_wearing(Transfer *transfer, Move move)
{
    const Player *player = transfer->actor;
    if (move.to.slot == ANY_SLOT)
        move.to.slot = (int32_t)move.amount.item->slot;
    Result result = check_wearing(player, move.amount, move.to.slot);
    if (refused(result))
        return result;
    if (move.from.slot == ANY_SLOT)
        move.from.slot = belongings_find(&player->belongings, move.from.pocket, move.amount.item);
    transfer_add(transfer, move.amount, move.from, move.to);
    if (move.from.pocket != POCKET_WORN || move.from.slot != move.to.slot)
        transfer_add(transfer, stack_at(move.to), move.to, move.from);
    return ok();
}

/* Splits, joins or swaps stacks. */
static Result plan_tidying(Transfer *transfer, Move move)
{
    if (move.to.slot == ANY_SLOT)
        move.to.slot = belongings_find(&transfer->actor->belongings, move.to.pocket, NULL);
    Amount there = stack_at(move.to);
    int32_t room = belongings_stack_limit(move.to.pocket, move.amount.item) - there.count;
    bool stays = move.to.slot == move.from.slot;
    bool swaps = there.item && !stays && (there.item != move.amount.item || room <= 0);
    if (move.to.slot == ANY_SLOT || (swaps && stack_at(move.from).count != move.amount.count))
        return refuse(move.to.pocket == POCKET_BANK ? REASON(BANK_FULL) : REASON(NO_ROOM), 0);

    /* What does not fit stays where it was. */
    if (!swaps && !stays && move.amount.count <= stack_at(move.from).count)
        move.amount.count = min32(move.amount.count, room);
    transfer_add(transfer, move.amount, move.from, move.to);
    if (swaps)
        transfer_add(transfer, there, move.to, move.from);
    return ok();
}

static Result plan(Transfer *transfer, Move move)
{
    if (move.to.pocket == POCKET_WORN)
        return plan_wearing(transfer, move);
    if (move.amount.item == &GOLD)
        move.to.slot = ANY_SLOT;
    else if (move.to.pocket == move.from.pocket)
        return plan_tidying(transfer, move);

    transfer_add(transfer, move.amount, move.from, move.to);
    /* Taking one thing off onto another that could be worn there swaps them. */
    Amount there = stack_at(move.to);
    if (move.from.pocket == POCKET_WORN && there.item && there.item != move.amount.item &&
        !refused(check_wearing(transfer->actor, there, move.from.slot)))
        transfer_add(transfer, there, move.to, move.from);
    return ok();
}

static Result read_move(const World *world, Player *player, const Pb__Move *message, Move *move)
{
    Pocket pocket = (Pocket)message->pocket;
    if (!message->goods || (unsigned)pocket >= POCKET_COUNT ||
        (message->slot != ANY_SLOT && !belongings_at(&player->belongings, pocket, message->slot)))
        return refuse(REASON(UNKNOWN_COMMAND), 0);
    move->to = (Place){player, pocket, (int32_t)message->slot};
    Result result = goods_read(world, player, message->goods, move);
    if (refused(result))
        return result;
    const NpcDef *host = visit_host(world, player);
    if (touches(move, POCKET_BANK) && !(host && host->is_banker))
        return refuse(REASON(NO_BANK), 0);
    int64_t wait_ms = rate_wait_ms(player->dressing, world->now_ms, DRESS_SLACK_MS);
    return wait_ms && touches(move, POCKET_WORN) ? refuse(REASON(NOT_READY), wait_ms) : ok();
}

Result arranging_move(World *world, Player *player, const Pb__Move *message)
{
    Move move;
    Transfer transfer = {.actor = player};
    Result result = read_move(world, player, message, &move);
    if (!refused(result))
        result = plan(&transfer, move);
    if (!refused(result))
        result = transfer_run(world, &transfer);
    if (!refused(result) && touches(&move, POCKET_WORN)) {
        rate_charge(&player->dressing, world->now_ms, DRESS_MS);
        outfit_change(world, player);
    }
    return result;
}
