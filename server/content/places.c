#include "content/places.h"

#include <string.h>

#include "content/area.h"

enum { PLACES_MAX = 12, PLACES_IN_A_ZONE_MAX = 4, NEAR_TILES = 12 };

typedef struct {
    const ZoneDef *zone;
    Tile tile;
} Locus;

typedef ARRAY(Locus) Loci;

/* The ways to an item that a goal may ask for. */
typedef struct {
    Loci gathered, crafted, otherwise;
} Sources;

struct Places {
    const Content *content;
    Loci *npcs, *spots; /* by id, as are the items */
    Sources *items;
};

static void add(Loci *loci, Locus locus)
{
    size_t in_zone = 0;
    for (size_t i = 0; i < loci->count; i++)
        if (loci->items[i].zone == locus.zone &&
            (++in_zone == PLACES_IN_A_ZONE_MAX ||
             tile_distance(loci->items[i].tile, locus.tile) <= NEAR_TILES))
            return;
    if (loci->count < PLACES_MAX)
        array_push(loci, locus);
}

static void add_all(Loci *loci, const Loci *more)
{
    for (size_t i = 0; i < more->count; i++)
        add(loci, more->items[i]);
}

static void add_zone(Places *places, const ZoneDef *zone)
{
    for (size_t i = 0; i < zone->placement_count; i++)
        add(&places->npcs[zone->placements[i].def->id], (Locus){zone, zone->placements[i].home});
    for (size_t i = 0; i < zone->spot_count; i++)
        add(&places->spots[zone->spots[i].def->id], (Locus){zone, zone->spots[i].tile});
}

static void add_sources(Places *places)
{
    const Content *content = places->content;
    Sources *items = places->items;
    for (size_t id = 0; id < content->spot_count; id++)
        for (size_t i = 0; i < content->spots[id].loot_count; i++)
            add_all(&items[content->spots[id].loot[i].item->id].gathered, &places->spots[id]);
    for (size_t id = 0; id < content->recipe_count; id++) {
        const RecipeDef *recipe = &content->recipes[id];
        if (recipe->station)
            add_all(&items[recipe->output.item->id].crafted, &places->spots[recipe->station->id]);
    }
    for (size_t id = 0; id < content->npc_count; id++) {
        const NpcDef *npc = &content->npcs[id];
        for (size_t i = 0; i < npc->loot_count; i++)
            add_all(&items[npc->loot[i].item->id].otherwise, &places->npcs[id]);
        for (size_t i = 0; npc->shop && i < npc->shop->sell_count; i++)
            add_all(&items[npc->shop->sells[i].item->id].otherwise, &places->npcs[id]);
    }
}

Places *places_create(const Content *content)
{
    Places *places = mem_new(Places);
    *places = (Places){content, mem_alloc(content->npc_count, sizeof(Loci)),
                       mem_alloc(content->spot_count, sizeof(Loci)),
                       mem_alloc(content->item_count, sizeof(Sources))};
    for (size_t i = 0; i < content->zone_count; i++)
        add_zone(places, &content->zones[i]);
    add_sources(places);
    return places;
}

void places_destroy(Places *places)
{
    for (size_t i = 0; i < places->content->npc_count; i++)
        array_free(&places->npcs[i]);
    for (size_t i = 0; i < places->content->spot_count; i++)
        array_free(&places->spots[i]);
    for (size_t i = 0; i < places->content->item_count; i++) {
        array_free(&places->items[i].gathered);
        array_free(&places->items[i].crafted);
        array_free(&places->items[i].otherwise);
    }
    free(places->npcs);
    free(places->spots);
    free(places->items);
    free(places);
}

static json_t *to_json(const Loci *loci)
{
    json_t *list = json_array();
    for (size_t i = 0; i < loci->count; i++) {
        Locus locus = loci->items[i];
        json_array_append_new(list,
                              json_pack("[iii]", (int)locus.zone->id, locus.tile.x, locus.tile.y));
    }
    return list;
}

json_t *places_of_interlocutor(const Places *places, Interlocutor who)
{
    if (who.npc)
        return to_json(&places->npcs[who.npc->id]);
    return who.fixture ? to_json(&places->spots[who.fixture->id]) : json_array();
}

Tile places_middle(const ZoneDef *zone, Tile first, Tile last)
{
    AreaWalk walk = {first, last, AREA_PROBES_PER_TILE, 0};
    Tile tile;
    while (area_next(&walk, &tile) && !grid_is_open(zone->grid, tile))
        continue;
    return tile;
}

static json_t *places_to_reach(const ZoneDef *zone, const char *name)
{
    Loci loci = {0};
    if (!name)
        add(&loci, (Locus){zone, zone->spawn});
    for (size_t i = 0; name && i < zone->area_count; i++) {
        const NamedArea *area = &zone->areas[i];
        if (strcmp(area->name, name) == 0)
            add(&loci, (Locus){zone, places_middle(zone, area->first, area->last)});
    }
    json_t *list = to_json(&loci);
    array_free(&loci);
    return list;
}

/* One way is enough to point at: a map marked with every way would say nothing. */
static const Loci *best_source(const Sources *sources, Deed deed)
{
    if (deed == DEED_GATHER || (deed != DEED_CRAFT && sources->gathered.count))
        return &sources->gathered;
    return deed == DEED_CRAFT || sources->crafted.count ? &sources->crafted : &sources->otherwise;
}

json_t *places_of_objective(const Places *places, const Objective *objective)
{
    if (objective->monster)
        return to_json(&places->npcs[objective->monster->id]);
    if (objective->item)
        return to_json(best_source(&places->items[objective->item->id], objective->deed));
    if (objective->zone)
        return places_to_reach(objective->zone, objective->area);
    return places_of_interlocutor(places,
                                  objective->quest ? objective->quest->giver : objective->with);
}
