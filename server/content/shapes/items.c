/* items.json, shops.json and loot tables. */
#include <string.h>

#include "content/shapes/common.h"

const char *const SLOT_NAMES[] = {"weapon", "shield", "head", "body", "feet", "trinket", NULL};

static const char *const WEAPON_KEYS[] = {"family", "damage", "skill"};

void check_fits_in_bag(const Site *site, const char *key, const Amount *amounts, size_t count)
{
    int32_t slots = 0;
    for (size_t i = 0; i < count; i++) {
        int32_t stack = amounts[i].item ? amounts[i].item->stack : 0;
        slots += stack ? (amounts[i].count + stack - 1) / stack : 0;
    }
    if (slots > BAG_SLOTS)
        site_member_error(site, key, "would take %d slots, but the bag has %d", slots, BAG_SLOTS);
}

static void finish_weapon(const Reading *reading)
{
    const ItemDef *item = reading->record;
    for (size_t i = 0; i < COUNT_OF(WEAPON_KEYS); i++)
        if (!reading_has(reading, WEAPON_KEYS[i]))
            site_member_error(reading->site, WEAPON_KEYS[i], "is required of a weapon");
    check_is_attack(reading->site, item->skill);
    const char *needed = item->skill ? item->skill->family : NULL;
    if (needed && item->family && strcmp(needed, item->family) != 0)
        site_member_error(reading->site, "skill",
                          "needs the family \"%s\", but this item's is \"%s\"", needed,
                          item->family);
}

static void finish_worn_item(const Reading *reading)
{
    const ItemDef *item = reading->record;
    if (item->stack > 1)
        site_member_error(reading->site, "stack", "must be 1 for an item that is worn");
    reading_refuse(reading, "use", "for an item that is worn");
    reading_refuse(reading, "script", "for an item that is worn");
    if (item->slot == WEAR_WEAPON)
        finish_weapon(reading);
    else
        for (size_t i = 0; i < COUNT_OF(WEAPON_KEYS); i++)
            reading_refuse(reading, WEAPON_KEYS[i], "unless the slot is \"weapon\"");
}

static void finish_item(const Reading *reading)
{
    ItemDef *item = reading->record;
    reading_refuse_without(reading, "tool_speed", "tool");
    if (reading_is_at_fault(reading, "slot"))
        return;
    for (size_t i = 0; !item->slot && i < COUNT_OF(WEAPON_KEYS); i++)
        if (reading_has(reading, WEAPON_KEYS[i])) {
            item->slot = WEAR_WEAPON;
            json_object_set_new(reading->tidy, "slot", json_string("weapon"));
        }
    if (item->slot) {
        finish_worn_item(reading);
        return;
    }
    reading_refuse_without(reading, "stats", "slot");
    reading_refuse_without(reading, "hides", "slot");
    if (!reading_has(reading, "tool"))
        reading_refuse(reading, "sheet", "without \"slot\" or \"tool\"");
    if (!reading_has(reading, "use"))
        reading_refuse(reading, "level", "without \"slot\" or \"use\"");
    /* Clients offer to use only what has a use. */
    if (item->script && !reading_has(reading, "use"))
        json_object_set_new(reading->tidy, "use",
                            json_pack("{sisisns[]snsi}", "health", 0, "energy", 0, "effect",
                                      "cures", "teaches", "cooldown_ms", 0));
}

static void finish_use(const Reading *reading)
{
    const Use *use = reading->record;
    reading_refuse_repeats(reading, "cures", NULL);
    bool acts = use->health || use->energy || use->cure_count || reading_has(reading, "effect") ||
                reading_has(reading, "teaches");
    if (!acts && !reading_is_at_fault(reading, "health") &&
        !reading_is_at_fault(reading, "energy") && !reading_is_at_fault(reading, "cures"))
        site_error(reading->site, "does nothing: it needs \"health\", \"energy\", \"effect\", "
                                  "\"cures\" or \"teaches\"");
}

// clang-format off
static const Shape WORN_STATS = {(const Field[]){
    {"health", FIELD_NUMBER, "Added to full health.", .most = POINTS_MAX, KEPT(Stats, health)},
    {"energy", FIELD_NUMBER, "Added to full energy.", .most = POINTS_MAX, KEPT(Stats, energy)},
    {"damage", FIELD_NUMBER, "Added to each blow.", .most = DAMAGE_MAX, KEPT(Stats, damage)},
    {"armour", FIELD_NUMBER, "A blow does 100 / (100 + armour) of its damage.", .most = ARMOUR_MAX,
     KEPT(Stats, armour)},
    {0},
}, NULL};

static const Shape USE = {(const Field[]){
    {"health", FIELD_NUMBER, "The health that it gives.", .most = POINTS_MAX, KEPT(Use, health)},
    {"energy", FIELD_NUMBER, "The energy that it gives.", .most = POINTS_MAX, KEPT(Use, energy)},
    {"effect", FIELD_REFERENCE, "An effect that it gives.", .kind = KIND_EFFECT, KEPT(Use, effect)},
    {"cures", FIELD_LIST, "The effects that it ends.", .most = 16, REFERENCES(KIND_EFFECT),
     KEPT_LIST(Use, cures, cure_count)},
    {"teaches", FIELD_REFERENCE, "A recipe that it teaches.", .kind = KIND_RECIPE,
     KEPT(Use, teaches)},
    {"cooldown_ms", FIELD_NUMBER, "The time until any item can be used again.", A_DELAY,
     .fallback = 1000, KEPT(Use, cooldown_ms)},
    {0},
}, finish_use};

const Shape ITEM_SHAPE = {(const Field[]){
    NAME_FIELD(ItemDef),
    TOOLTIP_FIELDS,
    {"stack", FIELD_NUMBER, "How many fit in a slot of the bag; 1 if it is worn.",
     .least = 1, .most = COUNT_MAX, .fallback = 1, KEPT(ItemDef, stack)},
    {"value", FIELD_NUMBER, "The gold that a shop pays for one. With 0, shops refuse it.",
     .most = PRICE_MAX, KEPT(ItemDef, value)},
    {"bound", FIELD_FLAG, "Whether it cannot be dropped, sold or traded.", KEPT(ItemDef, is_bound)},
    {"level", FIELD_NUMBER, "The character level needed to wear or use it.",
     .least = 1, .most = LEVEL_MAX, .fallback = 1, KEPT(ItemDef, level)},
    {"slot", FIELD_CHOICE, "Where it is worn. By default, an item with damage is a weapon.",
     .least = WEAR_WEAPON, .choices = SLOT_NAMES, KEPT(ItemDef, slot)},
    {"stats", FIELD_RECORD, "What wearing it adds.", .shape = &WORN_STATS, KEPT(ItemDef, stats)},
    {"sheet", FIELD_SHEET, .help = "Drawn over its wearer, or whoever works with it as a tool."},
    {"hides", FIELD_LIST, "The parts of a look that are not drawn while it is worn.",
     .most = LOOK_PARTS_MAX, .element = &(const Field){.type = FIELD_NAME}},
    {"family", FIELD_NAME, "A weapon's family, such as sword, which skills may ask for.",
     .translated = true, KEPT(ItemDef, family)},
    {"damage", FIELD_RANGE, "A weapon's damage.", .most = DAMAGE_MAX, KEPT(ItemDef, damage)},
    {"skill", FIELD_REFERENCE, "The skill that a weapon repeats on its target.", .kind = KIND_SKILL,
     KEPT(ItemDef, skill)},
    {"tool", FIELD_NAME, "The kind of tool that it is, such as axe. It works from the bag.",
     .translated = true, KEPT(ItemDef, tool)},
    {"tool_speed", FIELD_NUMBER, "A tool's percent of the usual speed of work.",
     .least = 10, .most = 1000, .fallback = 100, KEPT(ItemDef, tool_speed_percent)},
    {"use", FIELD_RECORD, "What using one up does.", .no_default = true, .shape = &USE,
     KEPT(ItemDef, use)},
    SCRIPT_FIELD(ItemDef),
    {0},
}, finish_item};

const Shape SHOP_SHAPE = {(const Field[]){
    NAME_FIELD(ShopDef),
    {"sells", FIELD_TALLY, "Items and their prices, as {\"bread\": 6}.",
     PRICES(KIND_ITEM, Price, 1), KEPT_LIST(ShopDef, sells, sell_count)},
    {"buys", FIELD_TALLY, "What it pays for these items in place of their value; 0 refuses one.",
     PRICES(KIND_ITEM, Price, 0), KEPT_LIST(ShopDef, buys, buy_count)},
    {0},
}, NULL};

const Shape LOOT_SHAPE = {(const Field[]){
    {"item", FIELD_REFERENCE, "The item that this row gives.", .required = true, .kind = KIND_ITEM,
     KEPT(Loot, item)},
    {"count", FIELD_RANGE, "How many it gives.", .least = 1, .most = COUNT_MAX,
     .fallback_range = {1, 1}, KEPT(Loot, count)},
    {"chance", FIELD_NUMBER, "The percent chance that it gives any.",
     .least = 1, .most = 100, .fallback = 100, KEPT(Loot, chance_percent)},
    {0},
}, NULL};
// clang-format on
