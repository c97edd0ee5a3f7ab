#include "content/kinds.h"

#include <string.h>

#include "content/bounds.h"
#include "content/zones.h"

// clang-format off
#define NAME_FIELD(Type)                                                                           \
    {"name", FIELD_TEXT, .required = true, .least = 1, .most = DISPLAY_NAME_MAX, KEPT(Type, name)}
#define DESCRIPTION_FIELD {"description", FIELD_TEXT, .most = DESCRIPTION_MAX, .fallback_text = ""}

static const Field SKILL_FIELDS[] = {
    NAME_FIELD(SkillDef),
    DESCRIPTION_FIELD,
    {"icon", .type = FIELD_IMAGE},
    {"family", FIELD_NAME, KEPT(SkillDef, family)},
    {"range", FIELD_NUMBER, .least = 1, .most = REACH_MAX, .fallback = 1, KEPT(SkillDef, range)},
    {"sight", FIELD_FLAG, KEPT(SkillDef, needs_sight)},
    {"cost", FIELD_NUMBER, .most = POINTS_MAX, KEPT(SkillDef, cost)},
    {"cooldown_ms", FIELD_NUMBER, .required = true, .least = DELAY_MIN_MS, .most = DELAY_MAX_MS,
     KEPT(SkillDef, cooldown_ms)},
    {"power", FIELD_NUMBER, .most = 1000, .fallback = 100, KEPT(SkillDef, power_percent)},
    {"knockback", FIELD_NUMBER, .most = REACH_MAX, KEPT(SkillDef, knockback)},
    {"pose", FIELD_CHOICE, .choices = (const char *const[]){"swing", "shoot", NULL},
     .fallback_text = "swing"},
    {"projectile", .type = FIELD_IMAGE},
    {0},
};

static const Field ITEM_FIELDS[] = {
    NAME_FIELD(ItemDef),
    DESCRIPTION_FIELD,
    {"icon", .type = FIELD_IMAGE},
    {"family", FIELD_NAME, .required = true, KEPT(ItemDef, family)},
    {"damage", FIELD_RANGE, .required = true, .most = DAMAGE_MAX, KEPT(ItemDef, damage)},
    {"skill", FIELD_REFERENCE, .required = true, .kind = KIND_SKILL, KEPT(ItemDef, skill)},
    {"sheet", .type = FIELD_SHEET},
    {0},
};

#define CREATURE_FIELDS(default_wander)                                                            \
    NAME_FIELD(NpcDef),                                                                            \
    {"sheet", FIELD_SHEET, .required = true},                                                      \
    {"portrait", .type = FIELD_IMAGE},                                                             \
    {"step_ms", FIELD_NUMBER, .least = DELAY_MIN_MS, .most = 10000, .fallback = 400,               \
     KEPT(NpcDef, step_ms)},                                                                       \
    {"wander", FIELD_NUMBER, .most = ROAM_MAX, .fallback = (default_wander), KEPT(NpcDef, wander)},\
    {"wander_ms", FIELD_NUMBER, .least = DELAY_MIN_MS, .most = DELAY_MAX_MS, .fallback = 3000,     \
     KEPT(NpcDef, wander_ms)}

static const Field MONSTER_FIELDS[] = {
    CREATURE_FIELDS(3),
    {"level", FIELD_NUMBER, .required = true, .least = 1, .most = LEVEL_MAX, KEPT(NpcDef, level)},
    {"health", FIELD_NUMBER, .required = true, .least = 1, .most = POINTS_MAX,
     KEPT(NpcDef, health)},
    {"experience", FIELD_NUMBER, .required = true, .most = POINTS_MAX, KEPT(NpcDef, experience)},
    {"damage", FIELD_RANGE, .required = true, .most = DAMAGE_MAX, KEPT(NpcDef, damage)},
    {"skill", FIELD_REFERENCE, .required = true, .kind = KIND_SKILL, KEPT(NpcDef, skill)},
    {"notice", FIELD_NUMBER, .most = REACH_MAX, KEPT(NpcDef, notice)},
    {"leash", FIELD_NUMBER, .least = 1, .most = ROAM_MAX, .fallback = 16, KEPT(NpcDef, leash)},
    {"keep_distance", FIELD_NUMBER, .most = REACH_MAX, KEPT(NpcDef, keep_distance)},
    {"flee_below", FIELD_NUMBER, .most = 100, KEPT(NpcDef, flee_below_percent)},
    {"respawn_ms", FIELD_NUMBER, .least = DELAY_MIN_MS, .most = DELAY_MAX_MS, .fallback = 15000,
     KEPT(NpcDef, respawn_ms)},
    {0},
};

static const Field LINE = {.type = FIELD_TEXT, .least = 1, .most = 240, .size = sizeof(char *)};

static const Field NPC_FIELDS[] = {
    CREATURE_FIELDS(0),
    {"lines", FIELD_LIST, .most = 100, .element = &LINE, KEPT_LIST(NpcDef, lines, line_count)},
    {0},
};

static const Field ZONE_FIELDS[] = {
    NAME_FIELD(ZoneDef),
    {"map", FIELD_TEXT, .required = true, .least = 1, .most = 1024},
    {0},
};
// clang-format on

static void finish_skill(const Site *site, void *record, json_t *tidy)
{
    (void)site;
    SkillDef *skill = record;
    if (json_is_null(json_object_get(tidy, "sight")))
        skill->needs_sight = skill->range > 1;
    json_object_set_new(tidy, "sight", json_boolean(skill->needs_sight));
}

static void finish_item(const Site *site, void *record, json_t *tidy)
{
    (void)tidy;
    const ItemDef *item = record;
    const char *needed = item->skill ? item->skill->family : NULL;
    if (needed && item->family && strcmp(needed, item->family) != 0)
        site_member_error(site, "skill", "needs the family \"%s\", but this item's is \"%s\"",
                          needed, item->family);
}

static void describe_creature(const NpcDef *npc, json_t *tidy)
{
    json_object_update_new(tidy,
                           json_pack("{sbsisisb}", "hostile", npc->hostile, "level", npc->level,
                                     "health", npc->health, "talks", npc->line_count > 0));
}

/* A limit of 0 was itself at fault. */
static void check_within(const Site *site, const char *key, int32_t tiles, const char *limit_name,
                         int32_t limit)
{
    if (limit && tiles > limit)
        site_member_error(site, key, "%d is beyond %s, %d", tiles, limit_name, limit);
}

static void finish_monster(const Site *site, void *record, json_t *tidy)
{
    NpcDef *monster = record;
    monster->hostile = true;
    check_within(site, "wander", monster->wander, "its leash", monster->leash);
    check_within(site, "notice", monster->notice, "its leash", monster->leash);
    check_within(site, "keep_distance", monster->keep_distance, "its skill's range",
                 monster->skill ? monster->skill->range : 0);
    describe_creature(monster, tidy);
}

static void finish_npc(const Site *site, void *record, json_t *tidy)
{
    (void)site;
    NpcDef *npc = record;
    npc->health = 1;
    describe_creature(npc, tidy);
}

static void finish_zone(const Site *site, void *record, json_t *tidy)
{
    const char *path = json_string_value(json_object_get(tidy, "map"));
    Site member = site_member(site, "map");
    if (path)
        zones_read_map(&member, record, path);
}

static const char *const SKILL_KEYS[] = {
    "key",  "name",        "description", "icon",      "family", "range",      "sight",
    "cost", "cooldown_ms", "power",       "knockback", "pose",   "projectile", NULL};
static const char *const ITEM_KEYS[] = {"key",    "name",  "description", "icon", "family",
                                        "damage", "skill", "sheet",       NULL};
static const char *const CREATURE_KEYS[] = {"key",     "name",  "hostile", "level",    "health",
                                            "step_ms", "talks", "sheet",   "portrait", NULL};

// clang-format off
#define HELD(Type, list, count) sizeof(Type), offsetof(Content, list), offsetof(Content, count)

const Kind KINDS[KIND_COUNT] = {
    [KIND_SKILL] = {"skill", "skills", {SKILL_FIELDS, finish_skill},
                    HELD(SkillDef, skills, skill_count), "skills", SKILL_KEYS},
    [KIND_ITEM] = {"item", "items", {ITEM_FIELDS, finish_item},
                   HELD(ItemDef, items, item_count), "items", ITEM_KEYS},
    [KIND_MONSTER] = {"monster", "monsters", {MONSTER_FIELDS, finish_monster},
                      HELD(NpcDef, npcs, npc_count), "npcs", CREATURE_KEYS},
    [KIND_NPC] = {"NPC", "npcs", {NPC_FIELDS, finish_npc},
                  HELD(NpcDef, npcs, npc_count), "npcs", CREATURE_KEYS},
    [KIND_ZONE] = {"zone", "zones", {ZONE_FIELDS, finish_zone},
                   HELD(ZoneDef, zones, zone_count), NULL, NULL},
};
// clang-format on

void *kind_find(const Snapshot *snapshot, KindId kind, const char *key)
{
    const json_t *id = json_object_get(snapshot->ids[kind], key);
    char *list = NULL;
    memcpy(&list, (const char *)&snapshot->content + KINDS[kind].list_offset, sizeof list);
    return id ? list + (size_t)json_integer_value(id) * KINDS[kind].size : NULL;
}
