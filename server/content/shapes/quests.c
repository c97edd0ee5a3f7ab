/* quests.json and achievements.json. */
#include <stdio.h>
#include <string.h>

#include "content/additions.h"
#include "content/shapes/story.h"

static const char *const SUBJECT_KEYS[] = {"npc",  "fixture", "monster", "item",
                                           "slot", "zone",    "quest"};

static const struct {
    const char *subject, *other_subject;
    bool needs_subject, is_counted;
} DEEDS[DEED_COUNT] = {
    [DEED_TALK] = {"npc", .is_counted = true},
    [DEED_USE] = {"item", "fixture", .is_counted = true},
    [DEED_KILL] = {"monster", .is_counted = true},
    [DEED_GATHER] = {"item", .is_counted = true},
    [DEED_CRAFT] = {"item", .is_counted = true},
    [DEED_HAVE] = {"item", .needs_subject = true, .is_counted = true},
    [DEED_BRING] = {"item", .needs_subject = true, .is_counted = true},
    [DEED_WEAR] = {"item", .other_subject = "slot"},
    [DEED_REACH] = {"zone", .needs_subject = true},
    [DEED_LEVEL] = {.is_counted = true},
    [DEED_QUEST] = {"quest", .is_counted = true},
};

json_t *keys_by_deed(void)
{
    json_t *keys = json_object();
    for (size_t deed = 0; deed < DEED_COUNT; deed++)
        json_object_set_new(keys, DEED_NAMES[deed],
                            json_pack("[s*s*s*]", DEEDS[deed].subject, DEEDS[deed].other_subject,
                                      DEEDS[deed].is_counted ? "count" : NULL));
    return keys;
}

static bool is_named(const char *name, const char *key)
{
    return name && strcmp(name, key) == 0;
}

static void check_subject(const Reading *reading, Deed deed, const char *where)
{
    const char *subject = DEEDS[deed].subject, *other = DEEDS[deed].other_subject;
    for (size_t i = 0; i < COUNT_OF(SUBJECT_KEYS); i++)
        if (!is_named(subject, SUBJECT_KEYS[i]) && !is_named(other, SUBJECT_KEYS[i]))
            reading_refuse(reading, SUBJECT_KEYS[i], where);
    if (other && reading_has(reading, subject))
        reading_refuse(reading, other, "beside \"item\"");
    if (DEEDS[deed].needs_subject && !reading_has(reading, subject))
        site_member_error(reading->site, subject, "is required %s", where);
}

/* NULL if the zone has none of that name. */
static const char *find_area(const ZoneDef *zone, const char *name)
{
    for (size_t i = 0; i < zone->area_count; i++)
        if (strcmp(zone->areas[i].name, name) == 0)
            return zone->areas[i].name;
    return NULL;
}

static void resolve_area(const Site *site, Objective *objective)
{
    const ZoneDef *zone = objective->zone;
    const char *name = objective->area, *own = find_area(zone, additions_own_name(site, name).text);
    if (own)
        objective->area = own;
    if (own || find_area(zone, name))
        return;
    Guess guess = {.typed = name};
    for (size_t i = 0; i < zone->area_count && loader_may_guess(site->loader); i++)
        additions_offer(&guess, zone->areas[i].name);
    if (zone->grid && !site->loader->additions_unread)
        site_member_error(site, "area", "the zone \"%s\" has no area \"%s\"%s", zone->key, name,
                          guess_hint(&guess).text);
}

static void finish_objective(const Reading *reading)
{
    Objective *objective = reading->record;
    const Site *site = reading->site;
    if (reading_is_at_fault(reading, "do"))
        return;
    char where[32];
    snprintf(where, sizeof where, "when \"do\" is \"%s\"", DEED_NAMES[objective->deed]);
    check_subject(reading, objective->deed, where);
    check_is_usable(site, "fixture", objective->with.fixture);
    reading_refuse_without(reading, "area", "zone");
    if (objective->zone && objective->area)
        resolve_area(site, objective);
    if (objective->count > 1 && (!DEEDS[objective->deed].is_counted || objective->quest))
        reading_refuse(reading, "count", objective->quest ? "beside \"quest\"" : where);
    if (objective_is_measured(objective))
        reading_refuse(reading, "say", where);
    if (objective->deed == DEED_HAVE)
        check_fits_in_bag(site, "count", &(Amount){objective->item, objective->count}, 1);
    if (objective->deed == DEED_WEAR && objective->item && objective->item->name &&
        !objective->item->slot)
        site_member_error(site, "item", "\"%s\" is not worn", objective->item->key);
}

static void finish_quest_objective(const Reading *reading)
{
    const Objective *objective = reading->record;
    finish_objective(reading);
    if (reading_is_at_fault(reading, "do"))
        return;
    if (objective->deed == DEED_TALK && !reading_has(reading, "npc"))
        site_member_error(reading->site, "npc", "is required for a quest's \"talk\"");
    if (!reading_has(reading, "npc") && !reading_has(reading, "fixture"))
        reading_refuse(reading, "reply", "without \"npc\" or \"fixture\"");
    else if (objective->count > 1)
        reading_refuse(reading, "count", "for a quest's conversation");
    else
        reading_refuse_without(reading, "reply", "say");
}

static void finish_stage(const Reading *reading)
{
    const QuestStage *stage = reading->record;
    Amount brought[OBJECTIVES_MAX];
    size_t count = 0;
    for (const Objective *goal = stage->objectives; count < stage->objective_count; goal++)
        brought[count++] = (Amount){goal->deed == DEED_BRING ? goal->item : NULL, goal->count};
    check_fits_in_bag(reading->site, "goals", brought, count);
}

static void declare_counts(const Site *stage_site, QuestStage *stage, bool are_goals_sound)
{
    Objective *objectives = (Objective *)stage->objectives;
    Site goals = site_member(stage_site, "goals");
    for (size_t i = 0; i < stage->objective_count; i++) {
        objectives[i].fact = facts_declare_count(goals.loader, stage->fact, &objectives[i]);
        size_t first = 0;
        while (objectives[first].fact != objectives[i].fact)
            first++;
        Site goal = site_element(&goals, i);
        if (first < i && are_goals_sound)
            site_error(&goal, "asks for the same as goals[%zu]", first);
    }
}

/* A subject at fault is left out, which makes different goals look alike. */
static bool are_subjects_sound(const json_t *goals)
{
    for (size_t i = 0; i < json_array_size(goals); i++)
        for (size_t key = 0; key < COUNT_OF(SUBJECT_KEYS); key++)
            if (!json_object_get(json_array_get(goals, i), SUBJECT_KEYS[key]) ||
                !json_object_get(json_array_get(goals, i), "do"))
                return false;
    return true;
}

static void declare_stages(const Reading *reading)
{
    const QuestDef *quest = reading->record;
    Loader *loader = reading->site->loader;
    QuestStage *stages = (QuestStage *)quest->stages;
    Site list = site_member(reading->site, "stages");
    for (size_t i = 0; i < quest->stage_count; i++) {
        char number[24];
        snprintf(number, sizeof number, "%zu", i + 1);
        if (!stages[i].name)
            stages[i].name = arena_copy_text(&loader->snapshot->arena, number);
        stages[i].fact = facts_declare(loader, "quest %s %s", quest->key, stages[i].name);

        Site site = site_element(&list, i);
        for (size_t earlier = 0; earlier < i; earlier++)
            if (stages[earlier].fact == stages[i].fact)
                site_error(&site, "is named \"%s\", as is stages[%zu]", stages[i].name, earlier);
        const json_t *tidy = json_array_get(json_object_get(reading->tidy, "stages"), i);
        declare_counts(&site, &stages[i], are_subjects_sound(json_object_get(tidy, "goals")));
    }
}

/* They go into the bag together. */
static void check_last_gifts(const Site *site, const Outcome *gives, const Outcome *rewards)
{
    if (!gives->item_count || !rewards->item_count)
        return;
    Amount both[2 * OUTCOME_ITEMS_MAX];
    memcpy(both, gives->items, gives->item_count * sizeof *both);
    memcpy(both + gives->item_count, rewards->items, rewards->item_count * sizeof *both);
    check_fits_in_bag(site, "rewards", both, gives->item_count + rewards->item_count);
}

static void finish_quest(const Reading *reading)
{
    QuestDef *quest = reading->record;
    quest->fact = facts_declare(reading->site->loader, "quest %s", quest->key);
    declare_stages(reading);
    if (quest->stage_count)
        check_last_gifts(reading->site, &quest_last_stage(quest)->gives, &quest->rewards);

    check_is_usable(reading->site, "fixture", quest->giver.fixture);
    if (reading_has(reading, "giver"))
        reading_refuse(reading, "fixture", "beside \"giver\"");
    if (reading_has(reading, "giver") || reading_has(reading, "fixture")) {
        if (!quest->offer.count && !reading_is_at_fault(reading, "offer"))
            site_member_error(reading->site, "offer", "is required of a quest that has a giver");
        return;
    }
    reading_refuse(reading, "accept", "without \"giver\" or \"fixture\"");
    if (!quest->is_automatic && !reading_is_at_fault(reading, "automatic"))
        reading_refuse(reading, "offer", "without \"giver\", \"fixture\" or \"automatic\"");
}

static void finish_achievement(const Reading *reading)
{
    AchievementDef *achievement = reading->record;
    Loader *loader = reading->site->loader;
    achievement->fact = facts_declare(loader, "achievement %s", achievement->key);
    achievement->objective.fact =
        facts_declare_count(loader, achievement->fact, &achievement->objective);
    if (achievement->objective.deed == DEED_BRING)
        site_member_error(reading->site, "goal.do", "cannot be \"bring\" for an achievement");
}

// clang-format off
#define OBJECTIVE_FIELDS                                                                           \
    {"do", FIELD_CHOICE, "The kind of deed.", .required = true, .choices = DEED_NAMES,             \
     KEPT(Objective, deed)},                                                                       \
    {"count", FIELD_NUMBER, "How many, or which level.", .least = 1, .most = POINTS_MAX,           \
     .fallback = 1, KEPT(Objective, count)},                                                       \
    {"npc", FIELD_REFERENCE, "Whom to talk to.", .kind = KIND_NPC, KEPT(Objective, with.npc)},     \
    {"fixture", FIELD_REFERENCE, "The fixture to use.", .kind = KIND_STATION,                      \
     KEPT(Objective, with.fixture)},                                                               \
    {"monster", FIELD_REFERENCE, "What to kill.", .kind = KIND_MONSTER, KEPT(Objective, monster)}, \
    {"item", FIELD_REFERENCE, "The item to use, gather, craft, have, bring or wear.",              \
     .kind = KIND_ITEM, KEPT(Objective, item)},                                                    \
    {"slot", FIELD_CHOICE, "Where to wear something.", .least = WEAR_WEAPON,                       \
     .choices = SLOT_NAMES, KEPT(Objective, slot)},                                                \
    {"zone", FIELD_REFERENCE, "The zone to reach.", .kind = KIND_ZONE, KEPT(Objective, zone)},     \
    {"area", FIELD_NAME, "The area of its map to reach.", KEPT(Objective, area)},                  \
    {"quest", FIELD_REFERENCE, "The quest to have done.", .kind = KIND_QUEST,                      \
     KEPT(Objective, quest)},                                                                      \
    {"text", FIELD_TEXT, "The tracker's words for it.", A_REPLY, KEPT(Objective, text)},           \
    {"say", FIELD_LIST, "The pages of its conversation, or those shown when it is met.",           \
     PAGE_LIST(Objective, say)}

static const Shape QUEST_OBJECTIVE = {(const Field[]){
    OBJECTIVE_FIELDS,
    {"reply", FIELD_TEXT, "The player's last word in its conversation.", A_REPLY,
     KEPT(Objective, reply)},
    {0},
}, finish_quest_objective};

static const Shape STAGE = {(const Field[]){
    {"name", FIELD_NAME, "What saves and conditions call it. By default, its number from 1.",
     KEPT(QuestStage, name)},
    {"journal", FIELD_TEXT, "What the journal says of it.", .required = true, .least = 1,
     .most = PAGE_CHARACTERS_MAX, .translated = true, KEPT(QuestStage, journal)},
    {"goals", FIELD_LIST, "What it asks. Its conversations come due once the rest is met.",
     .required = true, .least = 1, .most = OBJECTIVES_MAX, RECORDS(Objective, QUEST_OBJECTIVE),
     KEPT_LIST(QuestStage, objectives, objective_count)},
    {"reminder", FIELD_LIST, "The pages that are said meanwhile.", PAGE_LIST(QuestStage, reminder)},
    {"gives", FIELD_RECORD, "What it gives when it ends.", A_REWARD(QuestStage, gives)},
    {0},
}, finish_stage};

const Shape QUEST_SHAPE = {(const Field[]){
    NAME_FIELD(QuestDef),
    {"main", FIELD_FLAG, .help = "Whether it belongs to the main story."},
    {"finale", FIELD_FLAG, .help = "Whether the story ends with it, which clients mark with a closing card."},
    {"level", FIELD_NUMBER, "The level that it suits.", .least = 1, .most = LEVEL_MAX,
     .fallback = 1, KEPT(QuestDef, level)},
    {"giver", FIELD_REFERENCE, "The NPC who offers it.", .kind = KIND_NPC,
     KEPT(QuestDef, giver.npc)},
    {"fixture", FIELD_REFERENCE, "The fixture that offers it.", .kind = KIND_STATION,
     KEPT(QuestDef, giver.fixture)},
    {"automatic", FIELD_FLAG, "Whether it begins by itself.", KEPT(QuestDef, is_automatic)},
    {"requires", FIELD_RECORD, "What must hold for it to begin.", A_CONDITION(QuestDef, requirement)},
    {"offer", FIELD_LIST, "The pages that offer it, or that are shown when it begins by itself.",
     PAGE_LIST(QuestDef, offer)},
    {"accept", FIELD_TEXT, "The player's answer to the offer.", A_REPLY, KEPT(QuestDef, accept)},
    {"gives", FIELD_RECORD, "What it gives when it begins.", A_REWARD(QuestDef, gives)},
    {"stages", FIELD_LIST, "Its stages, in order.", .required = true, .least = 1, .most = STAGES_MAX,
     RECORDS(QuestStage, STAGE), KEPT_LIST(QuestDef, stages, stage_count)},
    {"rewards", FIELD_RECORD, "What it gives when it is done.", A_REWARD(QuestDef, rewards)},
    {0},
}, finish_quest};

static const Shape ACHIEVEMENT_OBJECTIVE = {(const Field[]){OBJECTIVE_FIELDS, {0}}, finish_objective};

const Shape ACHIEVEMENT_SHAPE = {(const Field[]){
    NAME_FIELD(AchievementDef),
    TOOLTIP_FIELDS,
    {"goal", FIELD_RECORD, "What earns it.", .required = true, .shape = &ACHIEVEMENT_OBJECTIVE,
     KEPT(AchievementDef, objective)},
    {"rewards", FIELD_RECORD, "What it gives.", A_REWARD(AchievementDef, rewards)},
    {0},
}, finish_achievement};
// clang-format on
