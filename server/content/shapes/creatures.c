/* monsters.json and npcs.json. */
#include "content/shapes/common.h"

static void describe_creature(const NpcDef *npc, json_t *tidy)
{
    /* Clients see both kinds as one, so each needs the keys of the other. */
    json_t *rest =
        json_pack("{sbsisisbs[]sbs[]}", "hostile", npc->hostile, "level", npc->level, "health",
                  npc->health, "talks", npc->line_count > 0, "loot", "bank", false, "teaches");
    json_object_update_missing_new(tidy, rest);
}

/* A limit of 0 was itself at fault. */
static void check_within(const Site *site, const char *key, int32_t tiles, const char *limit_name,
                         int32_t limit)
{
    if (limit && tiles > limit)
        site_member_error(site, key, "%d is beyond %s, %d", tiles, limit_name, limit);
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
     .fallback = 3000, KEPT(NpcDef, wander_ms)}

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
    {0},
}, finish_monster};

static const Field LINE = {.type = FIELD_TEXT, .least = 1, .most = 240, .size = sizeof(char *)};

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
