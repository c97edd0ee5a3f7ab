/* deals.h: a trade happens when, and only when, both have accepted the same version of it. Then
 * the ledger has, in one batch, just what both were looking at when they accepted. */
#pragma once

#include "oracle/row.h"

typedef struct Reign Reign;

/* An open trade as one side's screen shows it. With a `partner` of 0, there is none. */
typedef struct {
    uint64_t partner;
    uint32_t version;
    Tally mine, theirs;
} Terms;

typedef struct {
    uint64_t character;
    Terms terms;
} Deal;

/* Of one world. */
typedef struct {
    ARRAY(Deal) agreed;
    size_t saved;
} DealQueue;

/* Each character's latest acceptance. */
typedef struct {
    struct {
        const Reign *reign;
        Terms terms;
    } accepted[CHARACTERS + 1];
} Deals;

/* The rules have obeyed an `accept`, which the character sent on seeing those terms. */
void deals_accept(Simulation *sim, Reign *reign, uint64_t character, const Terms *terms);
/* Takes the rows of the next deal. */
void deals_check_saved(Simulation *sim, DealQueue *queue, Rows *rows);
/* After a clean shutdown. */
void deals_check_all_saved(const Simulation *sim, const DealQueue *queue);
