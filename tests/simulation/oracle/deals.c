#include "oracle/deals.h"

#include "simulation.h"

static size_t count_wares(const Terms *terms)
{
    size_t count = 0;
    for (Ware ware = 0; ware < WARES_MAX; ware++)
        count += (size_t)(terms->mine.of[ware] != 0) + (terms->theirs.of[ware] != 0);
    return count;
}

void deals_accept(Simulation *sim, Reign *reign, uint64_t character, const Terms *terms)
{
    expect(sim, terms, "character %" PRIu64 " has accepted what it never saw", character);
    Deals *deals = &sim->deals;
    const Terms *other = &deals->accepted[terms->partner].terms;
    if (deals->accepted[terms->partner].reign != reign || other->partner != character ||
        other->version != terms->version) {
        deals->accepted[character].reign = reign;
        deals->accepted[character].terms = *terms;
        return;
    }
    expect_tally(sim, &other->theirs, &terms->mine, "the partner's view of the offer", character);
    expect_tally(sim, &other->mine, &terms->theirs, "the offer to the partner", terms->partner);
    deals->accepted[character].reign = deals->accepted[terms->partner].reign = NULL;
    if (count_wares(terms))
        array_push(&reign->deals.agreed, (Deal){character, *terms});
}

void deals_check_saved(Simulation *sim, DealQueue *queue, Rows *rows)
{
    expect(sim, queue->saved < queue->agreed.count,
           "characters %" PRIu64 " and %" PRIu64 " have traded without agreeing", rows->next->giver,
           rows->next->taker);
    const Deal *deal = &queue->agreed.items[queue->saved++];
    uint64_t one = deal->character, other = deal->terms.partner;
    Tally gave = {0}, got = {0};
    for (size_t left = count_wares(&deal->terms); left; left--) {
        expect(sim, rows->next < rows->end, "a batch holds part of a trade");
        const Row *row = rows->next++;
        bool gives = row->giver == one && row->taker == other;
        expect(sim,
               row->cause == PB__RECEIPT__CAUSE__TRADE &&
                   (gives || (row->giver == other && row->taker == one)),
               "the ledger lacks the trade of characters %" PRIu64 " and %" PRIu64, one, other);
        (gives ? &gave : &got)->of[row->ware] += row->count;
    }
    expect_tally(sim, &gave, &deal->terms.mine, "the side of a trade", one);
    expect_tally(sim, &got, &deal->terms.theirs, "the side of a trade", other);
    sim->coverage->happenings[SEEN_TRADES]++;
}

void deals_check_all_saved(const Simulation *sim, const DealQueue *queue)
{
    expect(sim, queue->saved == queue->agreed.count, "a trade was agreed, and never saved");
}
