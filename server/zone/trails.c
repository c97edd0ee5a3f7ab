#include "zone/trails.h"

Trails trails_create(const Grid *grid)
{
    return (Trails){.walkers = sectors_create(grid)};
}

void trails_destroy(Trails *trails)
{
    sectors_destroy(&trails->walkers);
    array_free(&trails->leapers);
}

void sightings_free(Sightings *sightings)
{
    array_free(&sightings->steps);
    array_free(&sightings->departures);
    array_free(&sightings->arrivals);
}

void trails_gather(Trails *trails, const World *world)
{
    for (size_t i = 0; i < world->moved.count; i++) {
        Entity *entity = world->moved.items[i];
        int32_t distance = tile_distance(entity->trail.from, entity->tile);
        if (distance > TRAIL_STEPS_MAX) {
            array_push(&trails->leapers, entity);
        } else {
            sectors_note(&trails->walkers, entity);
            trails->longest_walk = max32(trails->longest_walk, distance);
        }
    }
}

void trails_clear(Trails *trails, const World *world)
{
    for (size_t i = 0; i < world->moved.count; i++)
        sectors_clear(&trails->walkers, world->moved.items[i]->tile);
    trails->leapers.count = 0;
    trails->longest_walk = 0;
}

/* What a player could see before the tick, and can after it. */
typedef struct {
    Area before, after;
} Views;

static inline void watch_trail(Views views, Entity *other, Sightings *seen)
{
    const Trail *trail = &other->trail;
    bool saw = trail->was_present & area_holds(views.before, trail->from);
    bool sees = other->present & area_holds(views.after, other->tile);
    if (saw && sees && !trail->jumped)
        for (size_t i = 0; i < trail->step_count; i++)
            array_push(&seen->steps, other->id << 2 | trail->steps[i]);
    else if (sees)
        array_push(&seen->arrivals, other);
    else if (saw)
        array_push(&seen->departures, other->id);
}

static void watch_edge(Views views, const Sectors *sectors, Area edge, Sightings *seen)
{
    Search search = sectors_search(sectors, edge);
    for (Entity *other; (other = search_next(&search));) {
        if (other->trail.changed)
            continue;
        if (area_holds(views.after, other->tile))
            array_push(&seen->arrivals, other);
        else if (area_holds(views.before, other->tile))
            array_push(&seen->departures, other->id);
    }
}

/* What has stood still comes and goes only round the part that both views share. */
static void watch_edges(Views views, const World *world, Sightings *seen)
{
    Area all = area_cover(views.before, views.after);
    Area shared = area_overlap(views.before, views.after);
    const Area edges[] = {
        {all.first, {all.last.x, shared.first.y - 1}},
        {{all.first.x, shared.last.y + 1}, all.last},
        {{all.first.x, shared.first.y}, {shared.first.x - 1, shared.last.y}},
        {{shared.last.x + 1, shared.first.y}, {all.last.x, shared.last.y}},
    };
    for (const Area *edge = edges; edge < edges + COUNT_OF(edges); edge++) {
        if (area_is_empty(*edge))
            continue;
        watch_edge(views, &world->players, *edge, seen);
        watch_edge(views, &world->others, *edge, seen);
    }
}

static void forget(Sightings *seen)
{
    seen->steps.count = seen->departures.count = seen->arrivals.count = 0;
}

void trails_watch(const Trails *trails, const World *world, Tile from, Tile to, Sightings *seen)
{
    forget(seen);
    if (!world->moved.count)
        return;
    Views views = {area_around(from, VIEW_X, VIEW_Y), area_around(to, VIEW_X, VIEW_Y)};
    Area seen_leaving =
        area_around(from, VIEW_X + trails->longest_walk, VIEW_Y + trails->longest_walk);
    Search search = sectors_search(&trails->walkers, area_cover(seen_leaving, views.after));
    for (Entity *other; (other = search_next(&search));)
        watch_trail(views, other, seen);
    for (size_t i = 0; i < trails->leapers.count; i++)
        watch_trail(views, trails->leapers.items[i], seen);
    if (!tile_equal(from, to))
        watch_edges(views, world, seen);
}

void trails_look_afresh(const World *world, Tile tile, Sightings *seen)
{
    forget(seen);
    const Sectors *both[] = {&world->players, &world->others};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        Search search = sectors_search(both[i], area_around(tile, VIEW_X, VIEW_Y));
        for (Entity *other; (other = search_next(&search));)
            array_push(&seen->arrivals, other);
    }
}
