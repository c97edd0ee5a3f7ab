#include "content/content.h"

#include <string.h>

#include "content/kinds.h"
#include "content/story.h"

static Snapshot *snapshot_of(const Content *content)
{
    return (Snapshot *)content;
}

Snapshot *snapshot_create(void)
{
    Snapshot *snapshot = mem_new(Snapshot);
    atomic_init(&snapshot->references, 1);
    snapshot->assets = asset_set_create();
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        snapshot->ids[kind] = json_object();
    snapshot->fact_ids = json_object();
    snapshot->script_ids = json_object();
    array_push(&snapshot->fact_keys, NULL); /* 0 is no fact */
    snapshot->content.fact_count = 1;
    return snapshot;
}

const Content *content_retain(const Content *content)
{
    atomic_fetch_add(&snapshot_of(content)->references, 1);
    return content;
}

void content_release(const Content *content)
{
    Snapshot *snapshot = snapshot_of(content);
    if (!snapshot || atomic_fetch_sub(&snapshot->references, 1) > 1)
        return;
    asset_set_destroy(snapshot->assets); /* before the maps, which provide for it */
    for (size_t i = 0; i < snapshot->terrains.count; i++) {
        tiled_destroy(snapshot->terrains.items[i].map);
        grid_destroy(snapshot->terrains.items[i].grid);
    }
    array_free(&snapshot->terrains);
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        json_decref(snapshot->ids[kind]);
    json_decref(snapshot->fact_ids);
    array_free(&snapshot->fact_keys);
    array_free(&snapshot->scripts);
    json_decref(snapshot->script_ids);
    buffer_free(&snapshot->provenance.built_zip);
    arena_free(&snapshot->arena);
    free(snapshot);
}

const ZoneDef *content_zone(const Content *content, const char *key)
{
    return kind_find(snapshot_of(content), KIND_ZONE, key);
}

const ItemDef *content_item(const Content *content, const char *key)
{
    return kind_find(snapshot_of(content), KIND_ITEM, key);
}

const SkillDef *content_skill(const Content *content, const char *key)
{
    return kind_find(snapshot_of(content), KIND_SKILL, key);
}

const NpcDef *content_monster(const Content *content, const char *key)
{
    return kind_find(snapshot_of(content), KIND_MONSTER, key);
}

const EffectDef *content_effect(const Content *content, const char *key)
{
    return kind_find(snapshot_of(content), KIND_EFFECT, key);
}

const ProfessionDef *content_profession(const Content *content, const char *key)
{
    return kind_find(snapshot_of(content), KIND_PROFESSION, key);
}

const RecipeDef *content_recipe(const Content *content, const char *key)
{
    return kind_find(snapshot_of(content), KIND_RECIPE, key);
}

const NpcDef *content_npc(const Content *content, const char *key)
{
    return kind_find(snapshot_of(content), KIND_NPC, key);
}

const SpotDef *content_station(const Content *content, const char *key)
{
    return kind_find(snapshot_of(content), KIND_STATION, key);
}

const QuestDef *content_quest(const Content *content, const char *key)
{
    return kind_find(snapshot_of(content), KIND_QUEST, key);
}

const ScriptDef *content_script(const Content *content, const char *path)
{
    const Snapshot *snapshot = snapshot_of(content);
    const json_t *id = json_object_get(snapshot->script_ids, path);
    return id ? snapshot->scripts.items[json_integer_value(id)] : NULL;
}

const ZoneDef *content_safe_zone(const Content *content, const char *key)
{
    const ZoneDef *zone = content_zone(content, key);
    return zone && !zone_is_instanced(zone) ? zone : content->start_zone;
}

FactId content_fact(const Content *content, const char *key)
{
    return (FactId)json_integer_value(json_object_get(snapshot_of(content)->fact_ids, key));
}

const QuestStage *quest_stage(const QuestDef *quest, const char *name)
{
    for (size_t i = 0; i < quest->stage_count; i++)
        if (strcmp(quest->stages[i].name, name) == 0)
            return &quest->stages[i];
    return NULL;
}

int32_t content_level(const Content *content, int64_t experience)
{
    size_t level = 1;
    while (level < content->level_count && content->levels[level].experience <= experience)
        level++;
    return (int32_t)level;
}

bool content_look(const Content *content, const char *json, Look *look)
{
    const Snapshot *snapshot = snapshot_of(content);
    json_t *choices = json_loads(json, JSON_REJECT_DUPLICATES, NULL);
    *look = (Look){.count = snapshot->look_part_count};
    size_t known = 0;
    for (size_t i = 0; i < look->count; i++) {
        const LookPart *part = &snapshot->look_parts[i];
        const char *choice = json_string_value(json_object_get(choices, part->key));
        for (uint32_t option = 0; choice && option < part->option_count; option++)
            if (strcmp(choice, part->options[option].key) == 0) {
                look->options[i] = option;
                known++;
            }
    }
    bool all_known = json_is_object(choices) && known == json_object_size(choices);
    json_decref(choices);
    return all_known;
}

char *content_look_json(const Content *content, const Look *look)
{
    const LookPart *parts = snapshot_of(content)->look_parts;
    json_t *choices = json_object();
    for (size_t i = 0; i < look->count; i++)
        json_object_set_new(choices, parts[i].key,
                            json_string(parts[i].options[look->options[i]].key));
    char *json = json_dumps(choices, JSON_COMPACT);
    json_decref(choices);
    return json;
}

const LookPart *content_look_part(const Content *content, size_t index)
{
    const Snapshot *snapshot = snapshot_of(content);
    return index < snapshot->look_part_count ? &snapshot->look_parts[index] : NULL;
}

bool content_asset(const Content *content, const char *path, Buffer *scratch, Asset *asset)
{
    return asset_set_find(snapshot_of(content)->assets, path, scratch, asset);
}
