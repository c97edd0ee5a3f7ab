#include "content/kinds.h"

#include <string.h>

#include "content/shapes/shapes.h"
#include "content/story.h"

// clang-format off
static const char *const EFFECT_KEYS[] = {
    "key", "name", "description", "icon", "colour", "duration_ms", "every_ms", "damage", "heal",
    "energy", "speed", "stuns", "stats", NULL};
static const char *const SKILL_KEYS[] = {
    "key", "name", "description", "icon", "family", "range", "sight", "cost", "cooldown_ms",
    "power", "knockback", "pose", "projectile", "target", "radius", "heal", "effect",
    "effect_chance", "marks", NULL};
static const char *const ITEM_KEYS[] = {
    "key", "name", "description", "icon", "stack", "value", "level", "slot", "stats", "sheet",
    "hides", "family", "damage", "skill", "tool", "tool_speed", "use", "bound", NULL};
static const char *const PROFESSION_KEYS[] = {"key", "name", "description", "icon", "levels", NULL};
static const char *const SPOT_KEYS[] = {
    "key", "name", "image", "frames", "spent_image", "loot", "profession", "level", "experience",
    "tool", "time_ms", "scenery", "guises", NULL};
static const char *const RECIPE_KEYS[] = {
    "key", "makes", "count", "inputs", "profession", "level", "experience", "tool", "time_ms",
    "station", "learned", NULL};
static const char *const SHOP_KEYS[] = {"key", "name", "sells", "buys", NULL};
static const char *const CREATURE_KEYS[] = {
    "key", "name", "hostile", "level", "health", "step_ms", "talks", "sheet", "portrait", "loot",
    "shop", "bank", "teaches", "boss", "phases", NULL};
static const char *const PART_KEYS[] = {
    "key", "name", "kind", "image", "side_image", "frames", "loop", "see_through", NULL};
static const char *const QUEST_KEYS[] = {
    "key", "name", "main", "finale", "level", "giver", "fixture", NULL};
static const char *const ACHIEVEMENT_KEYS[] = {"key", "name", "description", "icon", NULL};
static const char *const THEME_KEYS[] = {"key", "name", "high_contrast", "colours", NULL};

#define HELD(Type, list, count) sizeof(Type), offsetof(Content, list), offsetof(Content, count)

const Kind KINDS[KIND_COUNT] = {
    [KIND_EFFECT] = {"effect", "effects", &EFFECT_SHAPE,
                     HELD(EffectDef, effects, effect_count), "effects", EFFECT_KEYS, .most = 256},
    [KIND_SKILL] = {"skill", "skills", &SKILL_SHAPE,
                    HELD(SkillDef, skills, skill_count), "skills", SKILL_KEYS, 0},
    [KIND_ITEM] = {"item", "items", &ITEM_SHAPE,
                   HELD(ItemDef, items, item_count), "items", ITEM_KEYS, 0},
    [KIND_PROFESSION] = {"profession", "professions", &PROFESSION_SHAPE,
                         HELD(ProfessionDef, professions, profession_count), "professions",
                         PROFESSION_KEYS, .most = 64},
    [KIND_RESOURCE] = {"resource", "resources", &RESOURCE_SHAPE,
                       HELD(SpotDef, spots, spot_count), "spots", SPOT_KEYS, 0},
    [KIND_STATION] = {"station", "stations", &STATION_SHAPE,
                      HELD(SpotDef, spots, spot_count), "spots", SPOT_KEYS, 0},
    [KIND_RECIPE] = {"recipe", "recipes", &RECIPE_SHAPE,
                     HELD(RecipeDef, recipes, recipe_count), "recipes", RECIPE_KEYS, 0},
    [KIND_SHOP] = {"shop", "shops", &SHOP_SHAPE,
                   HELD(ShopDef, shops, shop_count), "shops", SHOP_KEYS, 0},
    [KIND_MONSTER] = {"monster", "monsters", &MONSTER_SHAPE,
                      HELD(NpcDef, npcs, npc_count), "npcs", CREATURE_KEYS, 0},
    [KIND_NPC] = {"NPC", "npcs", &NPC_SHAPE,
                  HELD(NpcDef, npcs, npc_count), "npcs", CREATURE_KEYS, 0},
    [KIND_PART] = {"part", "parts", &PART_SHAPE,
                   HELD(PartDef, parts, part_count), "parts", PART_KEYS, 0},
    [KIND_THEME] = {"theme", "themes", &THEME_SHAPE,
                    HELD(ThemeDef, themes, theme_count), "themes", THEME_KEYS, .most = 32},
    [KIND_ZONE] = {"zone", "zones", &ZONE_SHAPE, HELD(ZoneDef, zones, zone_count), NULL, NULL, 0},
    [KIND_QUEST] = {"quest", "quests", &QUEST_SHAPE,
                    HELD(QuestDef, quests, quest_count), "quests", QUEST_KEYS, .most = 500},
    [KIND_DIALOGUE] = {"dialogue", "dialogues", &DIALOGUE_SHAPE,
                       HELD(DialogueDef, dialogues, dialogue_count), .most = 1000},
    [KIND_ACHIEVEMENT] = {"achievement", "achievements", &ACHIEVEMENT_SHAPE,
                          HELD(AchievementDef, achievements, achievement_count), "achievements",
                          ACHIEVEMENT_KEYS, .most = 500},
};
// clang-format on

void *kind_find(const Snapshot *snapshot, KindId kind, const char *key)
{
    const json_t *id = json_object_get(snapshot->ids[kind], key);
    char *list = NULL;
    memcpy(&list, (const char *)&snapshot->content + KINDS[kind].list_offset, sizeof list);
    return id ? list + (size_t)json_integer_value(id) * KINDS[kind].size : NULL;
}
