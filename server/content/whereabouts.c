#include "content/whereabouts.h"

static json_t *begin_list(const Loader *loader, const char *name)
{
    json_t *entries = json_object_get(loader->catalogue, name);
    for (size_t i = 0; i < json_array_size(entries); i++)
        json_object_set_new(json_array_get(entries, i), "found_in", json_array());
    return entries;
}

/* Zones come one at a time, so a repeat can only be of the last. */
static void note(json_t *entries, uint32_t id, json_t *zone_name)
{
    json_t *found_in = json_object_get(json_array_get(entries, id), "found_in");
    if (json_array_get(found_in, json_array_size(found_in) - 1) != zone_name)
        json_array_append(found_in, zone_name);
}

void whereabouts_list(Loader *loader)
{
    const Content *content = &loader->snapshot->content;
    json_t *npcs = begin_list(loader, "npcs"), *spots = begin_list(loader, "spots");
    for (const ZoneDef *zone = content->zones; zone < content->zones + content->zone_count;
         zone++) {
        json_t *name = json_string(zone->name);
        for (size_t i = 0; i < zone->placement_count; i++)
            note(npcs, zone->placements[i].def->id, name);
        for (size_t i = 0; i < zone->spot_count; i++)
            note(spots, zone->spots[i].def->id, name);
        json_decref(name);
    }
}
