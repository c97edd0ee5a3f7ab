/* wares.h: one numbering for all that can be held: gold, the inert items, then the pack's. */
#pragma once

#include "common.h"
#include "content/content.h"

enum { WORN_SLOT_COUNT = 6, BANK_SLOT_COUNT = 120 };
/* As the protocol numbers them. */
enum { ITEM_GOLD = -1, ITEM_INERT = -2 };

typedef uint32_t Ware;
enum { WARE_GOLD, WARE_FIRST_INERT, WARE_FIRST_ITEM = WARE_FIRST_INERT + 2, WARES_MAX = 32 };

typedef struct {
    int64_t of[WARES_MAX];
} Tally;

Ware ware_by_key(const Simulation *sim, const char *key);
const char *ware_key(const Simulation *sim, Ware ware);
/* NULL for gold, and for what is inert. */
const ItemDef *ware_item(const Simulation *sim, Ware ware);

/* Inert items have no numbers of their own, so all give the first. */
static inline Ware ware_by_number(int32_t item)
{
    if (item == ITEM_INERT)
        return WARE_FIRST_INERT;
    return item == ITEM_GOLD ? WARE_GOLD : WARE_FIRST_ITEM + (Ware)item;
}

static inline Ware ware_of(const ItemDef *item)
{
    return WARE_FIRST_ITEM + item->id;
}

/* Fails unless they are equal. `what` and `whose` are for the message. */
void expect_tally(const Simulation *sim, const Tally *found, const Tally *wanted, const char *what,
                  uint64_t whose);
