#include "content/guide.h"

#include <string.h>

#include "content/facts.h"
#include "content/kinds.h"
#include "content/places.h"
#include "content/shapes/shapes.h"

/* NULL if the definition is. */
static json_t *number_of(const void *def)
{
    return def ? json_integer(((const DefHead *)def)->id) : NULL;
}

static json_t *describe_objective(const Objective *objective)
{
    return json_pack(
        "{ss si ss* so* so* so* so* ss* so* ss* so*}", "do", DEED_NAMES[objective->deed], "count",
        objective->count, "text", objective->text, "npc", number_of(objective->with.npc), "fixture",
        number_of(objective->with.fixture), "monster", number_of(objective->monster), "item",
        number_of(objective->item), "slot",
        objective->slot ? SLOT_NAMES[objective->slot - WEAR_WEAPON] : NULL, "zone",
        number_of(objective->zone), "area", objective->area, "quest", number_of(objective->quest));
}

static json_t *describe_rewards(const Outcome *rewards)
{
    json_t *items = json_array();
    for (size_t i = 0; i < rewards->item_count; i++)
        json_array_append_new(items, json_pack("{sosi}", "item", number_of(rewards->items[i].item),
                                               "count", rewards->items[i].count));
    return json_pack("{so si si so?}", "items", items, "gold", rewards->gold, "experience",
                     rewards->experience, "recipe", number_of(rewards->recipe));
}

static json_t *describe_stage(const Places *places, const QuestStage *stage)
{
    json_t *goals = json_array();
    for (size_t i = 0; i < stage->objective_count; i++) {
        json_t *goal = describe_objective(&stage->objectives[i]);
        json_object_set_new(goal, "places", places_of_objective(places, &stage->objectives[i]));
        json_array_append_new(goals, goal);
    }
    return json_pack("{ssso}", "journal", stage->journal, "goals", goals);
}

static json_t *describe_quest(const Places *places, const QuestDef *quest)
{
    json_t *stages = json_array();
    for (size_t i = 0; i < quest->stage_count; i++)
        json_array_append_new(stages, describe_stage(places, &quest->stages[i]));
    return json_pack("{sososo}", "places", places_of_interlocutor(places, quest->giver), "stages",
                     stages, "rewards", describe_rewards(&quest->rewards));
}

static json_t *describe_dweller(const Places *places, Interlocutor who)
{
    return json_pack("{so}", "places", places_of_interlocutor(places, who));
}

/* NULL if it names none. */
static json_t *describe_areas(const Objective *objective)
{
    json_t *areas = objective->area ? json_array() : NULL;
    for (size_t i = 0; areas && i < objective->zone->area_count; i++) {
        const NamedArea *area = &objective->zone->areas[i];
        if (strcmp(area->name, objective->area) == 0)
            json_array_append_new(areas,
                                  json_pack("{sisisisi}", "x", area->first.x, "y", area->first.y,
                                            "width", area->last.x - area->first.x + 1, "height",
                                            area->last.y - area->first.y + 1));
    }
    return areas;
}

static json_t *describe_achievement(const AchievementDef *achievement)
{
    return json_pack("{so so* so}", "goal", describe_objective(&achievement->objective), "areas",
                     describe_areas(&achievement->objective), "rewards",
                     describe_rewards(&achievement->rewards));
}

static json_t *describe_zone(const ZoneDef *zone)
{
    json_t *portals = json_array();
    for (size_t i = 0; i < zone->portal_count; i++) {
        const Portal *portal = &zone->portals[i];
        Tile tile = places_middle(zone, portal->first, portal->last);
        json_array_append_new(portals, json_pack("{sisis[oii]}", "x", tile.x, "y", tile.y, "to",
                                                 number_of(portal->zone), portal->arrival.x,
                                                 portal->arrival.y));
    }
    return json_pack("{ss ss ss si si sb so}", "key", zone->key, "name", zone->name, "map_url",
                     zone->map_url, "width", grid_width(zone->grid), "height",
                     grid_height(zone->grid), "instance", zone_is_instanced(zone), "portals",
                     portals);
}

/* Takes `more`. */
static void extend(const Loader *loader, const char *list, size_t id, json_t *more)
{
    json_object_update_new(json_array_get(json_object_get(loader->catalogue, list), id), more);
}

void guide_write(Loader *loader)
{
    const Content *content = &loader->snapshot->content;
    Places *places = places_create(content);
    for (size_t id = 0; id < content->quest_count; id++)
        extend(loader, "quests", id, describe_quest(places, &content->quests[id]));
    for (size_t id = 0; id < content->npc_count; id++)
        extend(loader, "npcs", id,
               describe_dweller(places, (Interlocutor){.npc = &content->npcs[id]}));
    for (size_t id = 0; id < content->spot_count; id++)
        extend(loader, "spots", id,
               describe_dweller(places, (Interlocutor){.fixture = &content->spots[id]}));
    places_destroy(places);

    for (size_t id = 0; id < content->achievement_count; id++)
        extend(loader, "achievements", id, describe_achievement(&content->achievements[id]));
    for (size_t id = 0; id < content->spot_count; id++)
        extend(loader, "spots", id, json_pack("{sb}", "fixture", content->spots[id].is_fixture));
    for (size_t id = 0; id < content->npc_count; id++)
        if (content->npcs[id].is_in_story)
            extend(loader, "npcs", id, json_pack("{sb}", "talks", true));

    json_t *zones = json_array();
    for (size_t id = 0; id < content->zone_count; id++)
        json_array_append_new(zones, describe_zone(&content->zones[id]));
    json_object_set_new(loader->catalogue, "zones", zones);
}
