/* monsters.json and npcs.json. */
#include "content/shapes/common.h"

enum { LINE_MAX_CHARACTERS = 240, ALLIES_MAX = 16, PHASES_MAX = 8, SUMMONED_MAX = 8 };

static void describe_creature(const NpcDef *npc, json_t *tidy)
{
    /* Clients see both kinds as one, so each needs the keys of the other. */
    json_t *rest =
        json_pack("{sbsisisbs[]sbs[]}", "hostile", npc->hostile, "level", npc->level, "health",
                  npc->health, "talks", npc->line_count > 0, "loot", "bank", false, "teaches");
    json_object_update_missing_new(tidy, rest);
    json_object_set_new(tidy, "boss", json_boolean(npc->is_boss));

    /* The rest of a phase would only spoil the fight, and weigh on the catalogue. */
    json_t *phases = json_array();
    for (size_t i = 0; i < npc->phase_count; i++)
        json_array_append_new(phases, json_pack("{sisi}", "below", npc->phases[i].below_percent,
                                                "pace", npc->phases[i].pace_percent));
    json_object_set_new(tidy, "phases", phases);
}

/* A limit of 0 was itself at fault. */
static void check_within(const Site *site, const char *key, int32_t tiles, const char *limit_name,
                         int32_t limit)
{
    if (limit && tiles > limit)
        site_member_error(site, key, "%d is beyond %s, %d", tiles, limit_name, limit);
}

static void finish_phase(const Reading *reading)
{
    reading_refuse_repeats(reading, "skills", NULL);
}

static void link_phases(const Site *site, NpcDef *monster)
{
    Site list = site_member(site, "phases");
    monster->opening.below_percent = monster->opening.pace_percent = 100;
    const Phase *before = &monster->opening;
    for (size_t i = 0; i < monster->phase_count; i++) {
        Phase *phase = (Phase *)&monster->phases[i];
        Site element = site_element(&list, i);
        if (before->below_percent && phase->below_percent >= before->below_percent)
            site_member_error(&element, "below", "must be under that of the phase before, %d",
                              before->below_percent);
        if (!phase->skill_count) {
            phase->skills = before->skills;
            phase->skill_count = before->skill_count;
        }
        before = phase;
    }
}

static void finish_manner(const Reading *reading)
{
    static const char *const BOSS_KEYS[] = {"phases", "says", "last_words", "health_per_foe"};
    NpcDef *monster = reading->record;
    reading_refuse_repeats(reading, "skills", NULL);
    link_phases(reading->site, monster);
    if (monster->is_boss)
        reading_refuse(reading, "flee_below", "for a boss");
    else if (!reading_is_at_fault(reading, "boss"))
        for (size_t i = 0; i < COUNT_OF(BOSS_KEYS); i++)
            reading_refuse(reading, BOSS_KEYS[i], "unless it is a \"boss\"");
}

static void finish_monster(const Reading *reading)
{
    const Site *site = reading->site;
    NpcDef *monster = reading->record;
    monster->hostile = true;
    check_is_attack(site, monster->skill);
    check_within(site, "wander", monster->wander, "its leash", monster->leash);
    check_within(site, "notice", monster->notice, "its leash", monster->leash);
    check_within(site, "keep_distance", monster->keep_distance, "its skill's range",
                 monster->skill ? monster->skill->range : 0);
    finish_manner(reading);
    describe_creature(monster, reading->tidy);
}

static void finish_npc(const Reading *reading)
{
    NpcDef *npc = reading->record;
    npc->health = 1;
    describe_creature(npc, reading->tidy);
}

// clang-format off
#define CREATURE_FIELDS(default_wander)                                                            \
    NAME_FIELD(NpcDef),                                                                            \
    {"sheet", FIELD_SHEET, "How it looks in each pose.", .required = true},                        \
    {"portrait", FIELD_IMAGE, .help = "A picture for the target frame."},                          \
    {"step_ms", FIELD_NUMBER, "The time that a step takes.", .least = DELAY_MIN_MS, .most = 10000, \
     .fallback = 400, KEPT(NpcDef, step_ms)},                                                      \
    {"wander", FIELD_NUMBER, "How many tiles it strolls from home.", .most = ROAM_MAX,             \
     .fallback = (default_wander), KEPT(NpcDef, wander)},                                          \
    {"wander_ms", FIELD_NUMBER, "The mean time between the steps of a stroll.", A_DELAY,           \
     .fallback = 3000, KEPT(NpcDef, wander_ms)},                                             \
    SCRIPT_FIELD(NpcDef)

#define A_LINE .least = 1, .most = LINE_MAX_CHARACTERS, .translated = true
#define FURTHER_SKILLS .most = MONSTER_SKILLS_MAX, REFERENCES(KIND_SKILL)

static const Shape PHASE = {(const Field[]){
    {"below", FIELD_NUMBER, "It begins when health falls below this percentage.", .required = true,
     .least = 1, .most = 99, KEPT(Phase, below_percent)},
    {"says", FIELD_TEXT, "What the boss says as it begins.", A_LINE, KEPT(Phase, line)},
    {"skills", FIELD_LIST, "These replace its further skills. The first is used first.",
     FURTHER_SKILLS, KEPT_LIST(Phase, skills, skill_count)},
    {"pace", FIELD_NUMBER, "Percent of its usual speed, at walking and at using skills again.",
     .least = 10, .most = 200, .fallback = 100, KEPT(Phase, pace_percent)},
    {"summons", FIELD_TALLY, "Helpers who give nothing, and go when the fight ends, as {\"rat\": 2}.",
     .kind = KIND_MONSTER, .most = SUMMONED_MAX, KEPT_LIST(Phase, summons, summons_count),
     .element = &(const Field){"count", FIELD_NUMBER, "How many.", .required = true, .least = 1,
                               .most = SUMMONED_MAX, KEPT(Summons, count)}},
    {0},
}, finish_phase};

const Shape MONSTER_SHAPE = {(const Field[]){
    CREATURE_FIELDS(3),
    {"level", FIELD_NUMBER, "The level that players see.", .required = true,
     .least = 1, .most = LEVEL_MAX, KEPT(NpcDef, level)},
    {"health", FIELD_NUMBER, "Its full health.", .required = true, .least = 1, .most = POINTS_MAX,
     KEPT(NpcDef, health)},
    {"experience", FIELD_NUMBER, "What killing it gives, shared by damage dealt.", .required = true,
     .most = POINTS_MAX, KEPT(NpcDef, experience)},
    {"damage", FIELD_RANGE, "The damage of its blows.", .required = true, .most = DAMAGE_MAX,
     KEPT(NpcDef, damage)},
    {"skill", FIELD_REFERENCE, "The skill that it fights with, whose target is an enemy.",
     .required = true, .kind = KIND_SKILL, KEPT(NpcDef, skill)},
    {"notice", FIELD_NUMBER, "It attacks a player within this many tiles; with 0 it only hits back.",
     .most = REACH_MAX, KEPT(NpcDef, notice)},
    {"leash", FIELD_NUMBER, "Pulled more than this many tiles from home, it goes back.",
     .least = 1, .most = ROAM_MAX, .fallback = 16, KEPT(NpcDef, leash)},
    {"keep_distance", FIELD_NUMBER, "It backs away from a target nearer than this many tiles.",
     .most = REACH_MAX, KEPT(NpcDef, keep_distance)},
    {"flee_below", FIELD_NUMBER, "It runs once when its health falls below this percentage.",
     .most = 100, KEPT(NpcDef, flee_below_percent)},
    {"respawn_ms", FIELD_NUMBER, "The time from its death to its return.", A_DELAY,
     .fallback = 15000, KEPT(NpcDef, respawn_ms)},
    {"armour", FIELD_NUMBER, "A blow does 100 / (100 + armour) of its damage.", .most = ARMOUR_MAX,
     KEPT(NpcDef, armour)},
    {"gold", FIELD_RANGE, "The gold that it drops.", .most = PRICE_MAX, KEPT(NpcDef, gold)},
    {"loot", FIELD_LIST, "The items that it drops. Each row is rolled by itself.",
     LOOT_ROWS(NpcDef)},
    {"skills", FIELD_LIST, "Further skills, each used when it is ready and of use.", FURTHER_SKILLS,
     KEPT_LIST(NpcDef, opening.skills, opening.skill_count)},
    {"calls", FIELD_NUMBER, "As a fight begins, it calls the allies within this many tiles.",
     .most = REACH_MAX, KEPT(NpcDef, calls)},
    {"allies", FIELD_LIST, "The monsters that it calls and heals, beside its own kind.",
     .most = ALLIES_MAX, REFERENCES(KIND_MONSTER), KEPT_LIST(NpcDef, allies, ally_count)},
    {"boss", FIELD_FLAG, "A boss has a bar of its own, and cannot be stunned or pushed.",
     KEPT(NpcDef, is_boss)},
    {"says", FIELD_TEXT, "What a boss says as a fight begins.", A_LINE, KEPT(NpcDef, opening.line)},
    {"last_words", FIELD_TEXT, "What a boss says as it dies.", A_LINE, KEPT(NpcDef, last_words)},
    {"health_per_foe", FIELD_NUMBER, "The percent of its health that a boss gains for each player "
     "after the first.", .most = 200, .fallback = 70, KEPT(NpcDef, health_per_foe_percent)},
    {"phases", FIELD_LIST, "How a boss changes as its health falls.", .most = PHASES_MAX,
     RECORDS(Phase, PHASE), KEPT_LIST(NpcDef, phases, phase_count)},
    {0},
}, finish_monster};

static const Field LINE = {.type = FIELD_TEXT, A_LINE, .size = sizeof(char *)};

const Shape NPC_SHAPE = {(const Field[]){
    CREATURE_FIELDS(0),
    {"lines", FIELD_LIST, "What it says when spoken to, in turn.", .most = 100, .element = &LINE,
     KEPT_LIST(NpcDef, lines, line_count)},
    {"shop", FIELD_REFERENCE, "The shop that it keeps.", .kind = KIND_SHOP, KEPT(NpcDef, shop)},
    {"bank", FIELD_FLAG, "Whether it opens the bank.", KEPT(NpcDef, is_banker)},
    {"teaches", FIELD_TALLY, "Recipes and their prices, as {\"iron_helm\": 40}.",
     PRICES(KIND_RECIPE, Lesson, 0), KEPT_LIST(NpcDef, lessons, lesson_count)},
    {0},
}, finish_npc};
// clang-format on
