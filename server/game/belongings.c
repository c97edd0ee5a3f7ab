#include "game/belongings.h"

#include "base/numbers.h"

const ItemDef GOLD = {.id = (uint32_t)-1, .key = "gold", .stack = GOLD_MAX};

Belongings belongings_copy(const Belongings *belongings)
{
    const Amount *bank = belongings->bank.items;
    size_t used = belongings->bank.count;
    while (used && !bank[used - 1].item)
        used--;
    Belongings copy = *belongings;
    copy.bank.items = used ? mem_copy(bank, used * sizeof *bank) : NULL;
    copy.bank.count = copy.bank.capacity = used;
    return copy;
}

void belongings_free(Belongings *belongings)
{
    array_free(&belongings->bank);
}

static void widen_bank(Belongings *belongings, size_t slot_count)
{
    array_reserve(&belongings->bank, slot_count);
    while (belongings->bank.count < slot_count)
        belongings->bank.items[belongings->bank.count++] = (Amount){0};
}

/* How many empty slots follow the pocket's Slots. */
static int32_t unlisted_slots(const Belongings *belongings, Pocket pocket)
{
    return pocket == POCKET_BANK ? BANK_SLOTS - (int32_t)belongings->bank.count : 0;
}

/* As strchr does, this leaves it to the caller to keep a constant's slots unchanged. */
Slots belongings_slots(const Belongings *belongings, Pocket pocket)
{
    Belongings *own = (Belongings *)belongings;
    const Slots pockets[POCKET_COUNT] = {
        [POCKET_BAG] = {own->bag, BAG_SLOTS},
        [POCKET_WORN] = {own->worn, WORN_SLOTS},
        [POCKET_BANK] = {own->bank.items, (int32_t)own->bank.count},
    };
    return pockets[pocket];
}

/* Where the item could be. */
static Slots slots_for(const Belongings *belongings, Pocket pocket, const ItemDef *item)
{
    if (item != &GOLD)
        return belongings_slots(belongings, pocket);
    const Amount *gold = pocket == POCKET_BANK ? &belongings->bank_gold : &belongings->purse;
    return (Slots){(Amount *)gold, pocket != POCKET_WORN};
}

const Amount *belongings_at(const Belongings *belongings, Pocket pocket, uint32_t slot)
{
    static const Amount EMPTY;
    Slots slots = belongings_slots(belongings, pocket);
    if (slot < 1 || slot > (uint32_t)(slots.count + unlisted_slots(belongings, pocket)))
        return NULL;
    return slot <= (uint32_t)slots.count ? &slots.first[slot - 1] : &EMPTY;
}

int32_t belongings_find(const Belongings *belongings, Pocket pocket, const ItemDef *item)
{
    Slots slots = belongings_slots(belongings, pocket);
    for (int32_t i = 0; i < slots.count; i++)
        if (slots.first[i].item == item)
            return i + 1;
    return !item && unlisted_slots(belongings, pocket) ? slots.count + 1 : ANY_SLOT;
}

static int32_t count_in(Slots slots, const ItemDef *item)
{
    int32_t count = 0;
    for (int32_t i = 0; i < slots.count; i++)
        if (slots.first[i].item == item)
            count += slots.first[i].count;
    return count;
}

int32_t belongings_count(const Belongings *belongings, Pocket pocket, const ItemDef *item)
{
    return count_in(slots_for(belongings, pocket, item), item);
}

int32_t belongings_stack_limit(Pocket pocket, const ItemDef *item)
{
    if (pocket == POCKET_WORN)
        return 1;
    return pocket == POCKET_BANK ? max32(item->stack, STACK_MAX) : item->stack;
}

static int32_t room_in(Amount stack, Pocket pocket, const ItemDef *item)
{
    if (stack.item && stack.item != item)
        return 0;
    return max32(0, belongings_stack_limit(pocket, item) - stack.count);
}

int32_t belongings_room(const Belongings *belongings, Pocket pocket, const ItemDef *item)
{
    Slots slots = slots_for(belongings, pocket, item);
    int32_t unlisted = item == &GOLD ? 0 : unlisted_slots(belongings, pocket);
    int32_t room = unlisted * belongings_stack_limit(pocket, item);
    for (int32_t i = 0; i < slots.count; i++)
        room += room_in(slots.first[i], pocket, item);
    return room;
}

void belongings_set(Belongings *belongings, Pocket pocket, int32_t slot, Amount amount)
{
    if (pocket == POCKET_BANK)
        widen_bank(belongings, (size_t)slot);
    belongings_slots(belongings, pocket).first[slot - 1] = amount;
}

Result belongings_take(Belongings *belongings, Pocket pocket, int32_t slot, Amount amount)
{
    Slots slots = slots_for(belongings, pocket, amount.item);
    if (slot != ANY_SLOT)
        slots = slot <= slots.count ? (Slots){&slots.first[slot - 1], 1} : (Slots){0};
    int32_t missing = amount.count - count_in(slots, amount.item);
    if (missing > 0)
        return belongings_lack(amount.item, missing);

    /* From the last, which is the likeliest to be a part stack. */
    for (int32_t i = slots.count - 1; i >= 0 && amount.count; i--) {
        Amount *stack = &slots.first[i];
        if (stack->item != amount.item)
            continue;
        int32_t taken = min32(amount.count, stack->count);
        amount.count -= taken;
        stack->count -= taken;
        if (!stack->count)
            stack->item = NULL;
    }
    return ok();
}

static void fill(Amount *stack, Pocket pocket, Amount *rest)
{
    int32_t added = min32(rest->count, room_in(*stack, pocket, rest->item));
    if (added)
        *stack = (Amount){rest->item, stack->count + added};
    rest->count -= added;
}

Result belongings_put(Belongings *belongings, Pocket pocket, int32_t slot, Amount amount)
{
    if (belongings_room(belongings, pocket, amount.item) < amount.count) {
        if (amount.item == &GOLD)
            return refuse(REASON(TOO_MUCH_GOLD), GOLD_MAX);
        return refuse(pocket == POCKET_BANK ? REASON(BANK_FULL) : REASON(NO_ROOM), 0);
    }
    if (pocket == POCKET_BANK)
        widen_bank(belongings, BANK_SLOTS);
    Slots slots = slots_for(belongings, pocket, amount.item);
    if (slot != ANY_SLOT)
        fill(&slots.first[slot - 1], pocket, &amount);
    for (int32_t i = 0; i < slots.count && amount.count; i++)
        if (slots.first[i].item)
            fill(&slots.first[i], pocket, &amount);
    for (int32_t i = 0; i < slots.count && amount.count; i++)
        fill(&slots.first[i], pocket, &amount);
    return ok();
}
