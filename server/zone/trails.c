#include "zone/trails.h"

enum { BAND_ROWS = 32 };

void trails_free(Trails *trails)
{
    array_free(&trails->walkers);
    array_free(&trails->leapers);
}

void sightings_free(Sightings *sightings)
{
    array_free(&sightings->steps);
    array_free(&sightings->departures);
    array_free(&sightings->arrivals);
}

static uint32_t rank_of(int32_t band, int32_t column)
{
    return (uint32_t)(band * GRID_SIDE_MAX + column);
}

static uint32_t step_of(const Entity *entity, size_t index)
{
    return entity->id << 2 | entity->trail.steps[index];
}

static Walker walker_of(Entity *entity)
{
    const Trail *trail = &entity->trail;
    bool is_plain =
        trail->was_present && entity->present && !trail->jumped && trail->step_count == 1;
    return (Walker){rank_of(entity->tile.y / BAND_ROWS, entity->tile.x),
                    is_plain ? step_of(entity, 0) : 0, entity->tile, entity};
}

static int compare_ranks(const void *a, const void *b)
{
    const Walker *first = a, *second = b;
    return (first->rank > second->rank) - (first->rank < second->rank);
}

void trails_gather(Trails *trails, const World *world)
{
    trails->walkers.count = trails->leapers.count = 0;
    trails->longest_walk = 0;
    for (size_t i = 0; i < world->moved.count; i++) {
        Entity *entity = world->moved.items[i];
        int32_t distance = tile_distance(entity->trail.from, entity->tile);
        if (distance > TRAIL_STEPS_MAX) {
            array_push(&trails->leapers, entity);
        } else {
            array_push(&trails->walkers, walker_of(entity));
            trails->longest_walk = max32(trails->longest_walk, distance);
        }
    }
    array_push(&trails->walkers, (Walker){.rank = UINT32_MAX});
    qsort(trails->walkers.items, trails->walkers.count, sizeof(Walker), compare_ranks);
}

static const Walker *first_from(const Trails *trails, uint32_t rank)
{
    const Walker *first = trails->walkers.items;
    for (size_t left = trails->walkers.count; left > 1; left -= left / 2)
        first += (first[left / 2 - 1].rank < rank) * (left / 2);
    return first;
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
            array_push(&seen->steps, step_of(other, i));
    else if (sees)
        array_push(&seen->arrivals, other);
    else if (saw)
        array_push(&seen->departures, other->id);
}

/* Nearly all are out of sight, or took one step well within it. Which of the two cannot be
 * predicted, so each step is written down, and then counted or not. */
static void watch_walkers(Views views, const Trails *trails, Sightings *seen)
{
    Area near = area_cover(area_grow(views.before, trails->longest_walk), views.after);
    Area well_within = area_grow(area_overlap(views.before, views.after), -1);
    array_reserve(&seen->steps, trails->walkers.count * TRAIL_STEPS_MAX);
    uint32_t *steps = seen->steps.items;
    for (int32_t band = max32(near.first.y, 0) / BAND_ROWS; band <= near.last.y / BAND_ROWS;
         band++) {
        const Walker *walker = first_from(trails, rank_of(band, max32(near.first.x, 0)));
        uint32_t last = rank_of(band, min32(near.last.x, GRID_SIDE_MAX - 1));
        for (; walker->rank <= last; walker++) {
            bool is_plain = (walker->step != 0) & area_holds(well_within, walker->tile);
            steps[seen->steps.count] = walker->step;
            seen->steps.count += is_plain;
            if (!is_plain & area_holds(near, walker->tile))
                watch_trail(views, walker->entity, seen);
        }
    }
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
    watch_walkers(views, trails, seen);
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
