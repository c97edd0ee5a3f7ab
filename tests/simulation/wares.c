#include "wares.h"

#include <string.h>

#include "simulation.h"

static const char *const UNDEFINED_KEYS[WARE_FIRST_ITEM] = {"gold", "gone:amulet", "gone:dust"};

Ware ware_by_key(const Simulation *sim, const char *key)
{
    const ItemDef *item = content_item(sim->content, key);
    if (item)
        return ware_of(item);
    for (Ware ware = 0; ware < WARE_FIRST_ITEM; ware++)
        if (strcmp(key, UNDEFINED_KEYS[ware]) == 0)
            return ware;
    fail(sim, "\"%s\" has come from nowhere", key);
}

const ItemDef *ware_item(const Simulation *sim, Ware ware)
{
    return ware < WARE_FIRST_ITEM ? NULL : &sim->content->items[ware - WARE_FIRST_ITEM];
}

const char *ware_key(const Simulation *sim, Ware ware)
{
    return ware < WARE_FIRST_ITEM ? UNDEFINED_KEYS[ware] : ware_item(sim, ware)->key;
}

void expect_tally(const Simulation *sim, const Tally *found, const Tally *wanted, const char *what,
                  uint64_t whose)
{
    if (memcmp(found, wanted, sizeof *found) == 0)
        return;
    for (Ware ware = 0; ware < WARES_MAX; ware++)
        expect(sim, found->of[ware] == wanted->of[ware],
               "%s of character %" PRIu64 ": %" PRId64 " %s, where there should be %" PRId64, what,
               whose, found->of[ware], ware_key(sim, ware), wanted->of[ware]);
}
