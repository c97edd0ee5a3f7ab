/* belongings.h: a character's slots and what is in them. Only transfer.h changes a live
 * character's, and only undo.h takes that back. A zeroed Belongings is empty. */
#pragma once

#include "base/memory.h"
#include "content/content.h"
#include "protocol/result.h"

enum { WORN_SLOTS = WEAR_TRINKET, BANK_SLOTS = 120, ANY_SLOT = 0 };

/* In the order of the protocol. */
typedef enum { POCKET_BAG, POCKET_WORN, POCKET_BANK, POCKET_COUNT } Pocket;

/* An empty slot is zeroed. One may hold more than its item's `stack`, if the pack has changed. */
typedef struct {
    Amount bag[BAG_SLOTS], worn[WORN_SLOTS];
    ARRAY(Amount) bank; /* Its first slots. The rest are empty, and take no memory. */
    Amount purse, bank_gold;
} Belongings;

/* Gold moves like any item, but has a slot of its own beside the bag and the bank. */
extern const ItemDef GOLD;

/* The id of a definition that has gone from the packs, of which only the key is left. */
#define ID_GONE ((uint32_t)-2)

typedef struct {
    Amount *first;
    int32_t count;
} Slots;

Belongings belongings_copy(const Belongings *belongings);
void belongings_free(Belongings *belongings);

/* All of the pocket that may hold anything. */
Slots belongings_slots(const Belongings *belongings, Pocket pocket);
/* Slots count from 1. NULL if the pocket has no such slot. */
const Amount *belongings_at(const Belongings *belongings, Pocket pocket, uint32_t slot);
/* The first slot that holds the item, or that is empty if `item` is NULL; or else ANY_SLOT. */
int32_t belongings_find(const Belongings *belongings, Pocket pocket, const ItemDef *item);
int32_t belongings_count(const Belongings *belongings, Pocket pocket, const ItemDef *item);
/* How many more would fit. */
int32_t belongings_room(const Belongings *belongings, Pocket pocket, const ItemDef *item);
/* How many fit in one slot. */
int32_t belongings_stack_limit(Pocket pocket, const ItemDef *item);

/* Replaces what is in a slot that the pocket has, whatever the rules would say. */
void belongings_set(Belongings *belongings, Pocket pocket, int32_t slot, Amount amount);
/* From that slot alone, unless it is ANY_SLOT. */
Result belongings_take(Belongings *belongings, Pocket pocket, int32_t slot, Amount amount);
/* Into that slot first, then onto other stacks, then into empty slots. */
Result belongings_put(Belongings *belongings, Pocket pocket, int32_t slot, Amount amount);

static inline Result belongings_lack(const ItemDef *item, int32_t missing)
{
    return item == &GOLD ? refuse(REASON(NO_GOLD), missing) : refuse(REASON(NOT_OWNED), 0);
}

/* What is worn there, unless the pack no longer lets it be. */
static inline const ItemDef *belongings_worn(const Belongings *belongings, WearSlot slot)
{
    const ItemDef *item = belongings->worn[slot - 1].item;
    return item && item->slot == slot ? item : NULL;
}
