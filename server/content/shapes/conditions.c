/* The conditions and outcomes of quests, dialogues and achievements. */
#include "content/plot.h"
#include "content/shapes/story.h"
#include "content/spawns.h"

enum { CONDITION_PARTS_MAX = 16 };

static void refuse_contradictions(const Site *site, const Condition *condition)
{
    const QuestDef *twice = condition->active == condition->unstarted ? condition->active : NULL;
    for (size_t i = 0; !twice && i < condition->done_count; i++)
        if (condition->done[i] == condition->active || condition->done[i] == condition->unstarted)
            twice = condition->done[i];
    if (twice)
        site_error(site, "asks for \"%s\" to be in two states at once", twice->key);
}

static void finish_condition(const Reading *reading)
{
    Condition *condition = reading->record;
    condition->flag =
        facts_declare_flag(reading->site->loader, json_object_get(reading->tidy, "flag"));
    if (condition->flag)
        table_put(&reading->site->loader->tested_flags, condition->flag, condition);
    reading_refuse_without(reading, "stage", "active");
    refuse_contradictions(reading->site, condition);
    if (condition->stage && condition->active)
        plot_expect_stage(reading->site, condition);
}

static void finish_outcome(const Reading *reading)
{
    Outcome *outcome = reading->record;
    const Site *site = reading->site;
    outcome->flag = facts_declare_flag(site->loader, json_object_get(reading->tidy, "flag"));
    reading_refuse_without(reading, "spawn", "zone");
    if (outcome->zone)
        outcome->arrival = spawns_find_arrival(
            site, outcome->zone, json_string_value(json_object_get(reading->tidy, "spawn")));
    check_fits_in_bag(site, "items", outcome->items, outcome->item_count);
    check_fits_in_bag(site, "take", outcome->taken, outcome->taken_count);
}

// clang-format off
#define CONDITIONS(member, count)                                                                  \
    .no_default = true, .least = 1, .most = CONDITION_PARTS_MAX,                                   \
    RECORDS(Condition, CONDITION_SHAPE), KEPT_LIST(Condition, member, count)

const Shape CONDITION_SHAPE = {(const Field[]){
    {"level", FIELD_NUMBER, "The character has reached this level.", .no_default = true,
     .least = 1, .most = LEVEL_MAX, KEPT(Condition, level)},
    {"unstarted", FIELD_REFERENCE, "This quest has not begun, or is set aside.", .kind = KIND_QUEST,
     KEPT(Condition, unstarted)},
    {"active", FIELD_REFERENCE, "This quest is under way.", .kind = KIND_QUEST,
     KEPT(Condition, active)},
    {"stage", FIELD_NAME, "The active quest is at the stage of this name.", KEPT(Condition, stage)},
    {"done", FIELD_LIST, "Each of these quests is done.", .most = CONDITION_PARTS_MAX,
     REFERENCES(KIND_QUEST), KEPT_LIST(Condition, done, done_count)},
    {"items", FIELD_TALLY, "The player carries these, as {\"bread\": 2}.", .most = OUTCOME_ITEMS_MAX,
     ITEM_COUNTS, KEPT_LIST(Condition, items, item_count)},
    {"gold", FIELD_NUMBER, "The player carries this much gold.", .most = PRICE_MAX,
     KEPT(Condition, gold)},
    {"flag", FIELD_STORY_FLAG, .help = "This flag is set."},
    {"not", FIELD_RECORD, "This condition does not hold.", .no_default = true,
     .shape = &CONDITION_SHAPE, .pointee_size = sizeof(Condition), KEPT(Condition, opposite)},
    {"any", FIELD_LIST, "One of these conditions holds.", CONDITIONS(any, any_count)},
    {"all", FIELD_LIST, "All of these conditions hold.", CONDITIONS(all, all_count)},
    {0},
}, finish_condition};

#define REWARD_FIELDS                                                                              \
    {"items", FIELD_TALLY, "The items that it gives, as {\"bread\": 2}.",                          \
     .most = OUTCOME_ITEMS_MAX, ITEM_COUNTS, KEPT_LIST(Outcome, items, item_count)},               \
    {"gold", FIELD_NUMBER, "The gold that it gives.", .most = PRICE_MAX, KEPT(Outcome, gold)},     \
    {"experience", FIELD_NUMBER, "The experience that it gives.", .most = POINTS_MAX,              \
     KEPT(Outcome, experience)},                                                                   \
    {"recipe", FIELD_REFERENCE, "A recipe that it teaches.", .kind = KIND_RECIPE,                  \
     KEPT(Outcome, recipe)},                                                                       \
    {"flag", FIELD_STORY_FLAG, .help = "A flag that it sets."},                                    \
    {"heal", FIELD_FLAG, "Whether it restores all health and energy.", KEPT(Outcome, heals)},      \
    {"effect", FIELD_REFERENCE, "An effect that it gives.", .kind = KIND_EFFECT,                   \
     KEPT(Outcome, effect)},                                                                       \
    {"zone", FIELD_REFERENCE, "A zone that it takes the player to.", .kind = KIND_ZONE,            \
     KEPT(Outcome, zone)},                                                                         \
    {"spawn", FIELD_TEXT, "The spawn there, if not the default one.", .least = 1,                  \
     .most = DISPLAY_NAME_MAX}

const Shape REWARD_SHAPE = {(const Field[]){REWARD_FIELDS, {0}}, finish_outcome};

const Shape BARGAIN_SHAPE = {(const Field[]){
    REWARD_FIELDS,
    {"take", FIELD_TALLY, "The items that it takes from the bag.", .most = OUTCOME_ITEMS_MAX,
     ITEM_COUNTS, KEPT_LIST(Outcome, taken, taken_count)},
    {"pay", FIELD_NUMBER, "The gold that it takes.", .most = PRICE_MAX, KEPT(Outcome, fee)},
    {"start", FIELD_REFERENCE, "A quest that it begins.", .kind = KIND_QUEST,
     KEPT(Outcome, starts)},
    {"open", FIELD_FLAG, "Whether it opens the NPC's shop, bank and lessons.",
     KEPT(Outcome, opens)},
    {0},
}, finish_outcome};
// clang-format on
