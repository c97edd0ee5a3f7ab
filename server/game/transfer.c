#include "game/transfer.h"

#include <assert.h>

#include "game/progress.h"
#include "protocol/message.h"

/* Copies of the parties' belongings, which replace them only if every move succeeds. */
typedef struct {
    Player *parties[2];
    Belongings belongings[2];
    size_t count;
} Draft;

void transfer_add(Transfer *transfer, Amount amount, Place from, Place to)
{
    assert(transfer->count < MOVES_MAX && amount.count >= 0);
    if (amount.count)
        transfer->moves[transfer->count++] = (Move){amount, from, to};
}

static Belongings *draft_of(Draft *draft, Player *player)
{
    for (size_t i = 0; i < draft->count; i++)
        if (draft->parties[i] == player)
            return &draft->belongings[i];
    assert(draft->count < COUNT_OF(draft->parties));
    draft->parties[draft->count] = player;
    draft->belongings[draft->count] = belongings_copy(&player->belongings);
    return &draft->belongings[draft->count++];
}

static void discard(Draft *draft)
{
    for (size_t i = 0; i < draft->count; i++)
        belongings_free(&draft->belongings[i]);
}

static bool parts_with_goods(Pb__Receipt__Cause cause)
{
    return cause == CAUSE(DROP) || cause == CAUSE(SELL) || cause == CAUSE(TRADE);
}

static Result rehearse(const Transfer *transfer, Draft *draft)
{
    const Move *end = transfer->moves + transfer->count;
    Result result = ok();
    draft->count = 0;
    for (const Move *move = transfer->moves; move < end && !refused(result); move++) {
        Place from = move->from;
        if (move->amount.item->is_bound && parts_with_goods(transfer->cause))
            result = refuse(REASON(BOUND), 0);
        else if (from.player)
            result =
                belongings_take(draft_of(draft, from.player), from.pocket, from.slot, move->amount);
    }
    for (const Move *move = transfer->moves; move < end && !refused(result); move++) {
        Place to = move->to;
        if (to.player)
            result = belongings_put(draft_of(draft, to.player), to.pocket, to.slot, move->amount);
        if (refused(result) && to.player != transfer->actor)
            result = refuse(REASON(PARTNER_FULL), 0);
    }
    return result;
}

Result transfer_check(const Transfer *transfer)
{
    Draft draft;
    Result result = rehearse(transfer, &draft);
    discard(&draft);
    return result;
}

static void give_receipt(Place place, Pb__Receipt__Cause cause, const ItemDef *item, int32_t count)
{
    if (place.player && place.pocket != POCKET_BANK)
        array_push(&place.player->receipts, (Receipt){cause, {item, count}});
}

static void record(World *world, const Transfer *transfer, const Move *move)
{
    Place from = move->from, to = move->to;
    Pb__Receipt__Cause cause = transfer->cause;
    if (from.player == to.player) {
        /* Tidying and dressing change nobody's holdings. */
        if ((from.pocket == POCKET_BANK) == (to.pocket == POCKET_BANK))
            return;
        cause = to.pocket == POCKET_BANK ? CAUSE(DEPOSIT) : CAUSE(WITHDRAW);
    }
    give_receipt(from, cause, move->amount.item, -move->amount.count);
    give_receipt(to, cause, move->amount.item, move->amount.count);

    Pb__LedgerEntry *entry = message_new(&world->event_arena, pb__ledger_entry);
    entry->cause = cause;
    entry->about = message_text(transfer->about ? transfer->about : "");
    entry->item = message_text(move->amount.item->key);
    entry->count = (uint32_t)move->amount.count;
    entry->giver = from.player ? from.player->character : 0;
    entry->taker = to.player ? to.player->character : 0;
    array_push(&world->events, (Event){EVENT_LEDGER, &transfer->actor->body, .entry = entry});
}

static void carry_out(World *world, const Transfer *transfer, const Draft *draft)
{
    for (size_t i = 0; i < draft->count; i++) {
        Player *party = draft->parties[i];
        belongings_free(&party->belongings);
        party->belongings = belongings_copy(&draft->belongings[i]);
        world_report(world, EVENT_VALUE, &party->body);
        progress_stir(world, party);
    }
    for (size_t i = 0; i < transfer->count; i++)
        record(world, transfer, &transfer->moves[i]);
}

Result transfer_run(World *world, const Transfer *transfer)
{
    Draft draft;
    Result result = rehearse(transfer, &draft);
    if (!refused(result))
        carry_out(world, transfer, &draft);
    discard(&draft);
    return result;
}
