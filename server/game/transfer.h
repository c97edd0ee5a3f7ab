/* transfer.h: the one operation that moves items and gold.
 * Contract: all of a transfer's moves happen, or none. All is taken before any is put, so an
 * exchange needs no spare room. What changes hands is reported for the ledger, with the players
 * whose saves must go with it. */
#pragma once

#include "game/world.h"

#define CAUSE(NAME) PB__RECEIPT__CAUSE__##NAME

typedef struct {
    Player *player; /* NULL for the world: a shop, the ground, a resource or a recipe */
    Pocket pocket;
    int32_t slot;
} Place;

#define THE_WORLD ((Place){0})

static inline Place bag_of(Player *player)
{
    return (Place){player, POCKET_BAG, ANY_SLOT};
}

typedef struct {
    Amount amount;
    Place from, to;
} Move;

/* A new character's kit is the largest: a full bag, an outfit and gold. */
enum { MOVES_MAX = BAG_SLOTS + WORN_SLOTS + 1 };

typedef struct {
    Player *actor; /* Refusals are worded for this one. One other player may take part. */
    Pb__Receipt__Cause cause;
    const char *about; /* as in LedgerEntry, or NULL */
    Move moves[MOVES_MAX];
    size_t count;
} Transfer;

/* Leaves out an amount of nothing. */
void transfer_add(Transfer *transfer, Amount amount, Place from, Place to);
/* What running it would answer. */
Result transfer_check(const Transfer *transfer);
Result transfer_run(World *world, const Transfer *transfer);
