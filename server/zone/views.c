#include "zone/views.h"

#include "zone/saves.h"
#include "zone/speech.h"

/* Each lists all that is in sight, so a crowd that arrives at once is shown it over some ticks. */
enum { FRESH_VIEWS_A_TICK = 64 };

static Tile tile_before(const Entity *entity)
{
    return entity->trail.changed ? entity->trail.from : entity->tile;
}

/* All that is within sight, and `margin` more, of where the entity was or is. */
static Area sight_of_trail(const Entity *entity, int32_t margin)
{
    Tile from = tile_before(entity), to = entity->tile;
    return (Area){{min32(from.x, to.x) - VIEW_X - margin, min32(from.y, to.y) - VIEW_Y - margin},
                  {max32(from.x, to.x) + VIEW_X + margin, max32(from.y, to.y) + VIEW_Y + margin}};
}

/* NULL for one who needs no changes, having no socket or being about to get a fresh view. */
static Viewer *watcher_of(const Entity *player)
{
    Viewer *viewer = viewer_of(resident_of(player));
    return viewer && !viewer->wants_fresh_view ? viewer : NULL;
}

static void compare(Viewer *viewer, const Entity *self, Entity *other)
{
    const Trail *trail = &other->trail;
    bool saw =
        (!trail->changed || trail->was_present) && in_view(tile_before(self), tile_before(other));
    bool sees = other->present && in_view(self->tile, other->tile);

    if (saw && !sees)
        array_push(&viewer->departures, other->id);
    else if (sees && (!saw || (trail->changed && trail->jumped)))
        viewer_add_arrival(viewer, other);
    else if (sees && trail->changed)
        for (size_t i = 0; i < trail->step_count; i++)
            array_push(&viewer->steps, other->id << 2 | trail->steps[i]);
}

/* Players who have jumped get a fresh view. Returns how far the furthest of the rest has moved. */
static int32_t measure_players_trails(const World *world)
{
    int32_t longest = 0;
    for (size_t i = 0; i < world->moved.count; i++) {
        const Entity *entity = world->moved.items[i];
        Viewer *viewer = entity->kind == ENTITY_PLAYER ? watcher_of(entity) : NULL;
        if (!viewer)
            continue;
        viewer->urgent = true;
        if (entity->trail.jumped)
            viewer->wants_fresh_view = true;
        else
            longest = max32(longest, entity->trail.step_count);
    }
    return longest;
}

static void compare_with_unmoved(Viewer *viewer, const Entity *self, const World *world, Area area)
{
    if (area_is_empty(area))
        return;
    const Sectors *both[] = {&world->players, &world->others};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        Search search = sectors_search(both[i], area);
        for (Entity *other; (other = search_next(&search));)
            if (!other->trail.changed)
                compare(viewer, self, other);
    }
}

/* What has stood still comes and goes only round the part that both views share. */
static void compare_edges(Viewer *viewer, const Entity *self, const World *world)
{
    Area all = sight_of_trail(self, 0);
    Area shared = area_overlap(area_around(self->trail.from, VIEW_X, VIEW_Y),
                               area_around(self->tile, VIEW_X, VIEW_Y));
    const Area edges[] = {
        {all.first, {all.last.x, shared.first.y - 1}},
        {{all.first.x, shared.last.y + 1}, all.last},
        {{all.first.x, shared.first.y}, {shared.first.x - 1, shared.last.y}},
        {{shared.last.x + 1, shared.first.y}, {all.last.x, shared.last.y}},
    };
    for (size_t i = 0; i < COUNT_OF(edges); i++)
        compare_with_unmoved(viewer, self, world, edges[i]);
}

/* Each pair in which either has moved is compared once. */
static void publish_trails(const World *world)
{
    int32_t margin = measure_players_trails(world);
    for (size_t i = 0; i < world->moved.count; i++) {
        Entity *entity = world->moved.items[i];
        Search search = sectors_search(&world->players, sight_of_trail(entity, margin));
        for (const Entity *player; (player = search_next(&search));) {
            Viewer *viewer = watcher_of(player);
            if (viewer)
                compare(viewer, player, entity);
        }

        Viewer *own = entity->kind == ENTITY_PLAYER ? watcher_of(entity) : NULL;
        if (own)
            compare_edges(own, entity, world);
    }
}

static Search search_in_sight(const Sectors *sectors, const Entity *centre)
{
    return sectors_search(sectors, area_around(centre->tile, VIEW_X, VIEW_Y));
}

static void publish_seen(Zone *zone, const Event *event)
{
    if (!event->subject->present)
        return;
    Search search = search_in_sight(&zone->world->players, event->subject);
    for (const Entity *player; (player = search_next(&search));) {
        Viewer *viewer = watcher_of(player);
        if (!viewer)
            continue;
        array_push(&viewer->events, event->seen);
        viewer->urgent |= player->id == event->seen->actor || player->id == event->seen->target;
    }
}

static void publish_profile(Zone *zone, const Event *event)
{
    Entity *subject = event->subject;
    for (size_t i = 0; i < zone->residents.count; i++) {
        Resident *resident = zone->residents.items[i];
        Viewer *viewer = viewer_of(resident);
        if (!viewer || viewer->wants_fresh_view)
            continue;
        viewer_forget(viewer, subject->id);
        if (subject->present && in_view(resident->player->body.tile, subject->tile))
            viewer_introduce(viewer, as_player(subject));
    }
}

/* The events that concern their subject alone. */
static void publish_own(Zone *zone, const Event *event)
{
    Resident *resident = resident_of(event->subject);
    if (resident && event->kind == EVENT_VALUE)
        saves_want(zone, resident);
    Viewer *viewer = viewer_of(resident);
    if (!viewer)
        return;
    if (event->kind == EVENT_HEARD) {
        viewer_add_line(viewer, event->line);
        viewer->urgent = true;
    } else if (event->kind == EVENT_REFUSED) {
        viewer_add_refusal(viewer, event->refusal);
    } else if (event->kind == EVENT_COOLDOWN) {
        viewer_add_cooldown(viewer, zone->world, event->cooldown);
    } else if (event->kind == EVENT_VITALS) {
        viewer->vitals_changed = true;
    } else if (event->kind == EVENT_TRADE) {
        viewer->trade_changed = viewer->urgent = true;
    }
}

static void publish_ledger(Zone *zone, const Event *event)
{
    saves_add_entry(zone, event->entry);
}

static void add_all_in_sight(Viewer *viewer, const Entity *self, const Sectors *sectors)
{
    Search search = search_in_sight(sectors, self);
    for (Entity *other; (other = search_next(&search));)
        viewer_add_arrival(viewer, other);
}

static void publish_fresh_view(Zone *zone, Resident *resident)
{
    const World *world = zone->world;
    viewer_start_afresh(&resident->viewer, world, resident->player);
    add_all_in_sight(&resident->viewer, &resident->player->body, &world->players);
    add_all_in_sight(&resident->viewer, &resident->player->body, &world->others);
    resident->tidings.duty.is_owed |= resident->tidings.duty.is_staff;
    /* Even now, what is of value comes only behind a commit. */
    saves_want(zone, resident);
}

void views_publish(Zone *zone)
{
    static void (*const PUBLISHERS[EVENT_KIND_COUNT])(Zone *, const Event *) = {
        [EVENT_SEEN] = publish_seen,  [EVENT_SAID] = speech_publish,
        [EVENT_HEARD] = publish_own,  [EVENT_REFUSED] = publish_own,
        [EVENT_VITALS] = publish_own, [EVENT_COOLDOWN] = publish_own,
        [EVENT_VALUE] = publish_own,  [EVENT_PROFILE] = publish_profile,
        [EVENT_TRADE] = publish_own,  [EVENT_LEDGER] = publish_ledger,
    };
    const World *world = zone->world;
    publish_trails(world);
    for (size_t i = 0; i < world->events.count; i++) {
        Event event = world->events.items[i]; /* a copy, as publishing may report more */
        PUBLISHERS[event.kind](zone, &event);
    }

    int fresh_views = 0;
    for (size_t i = 0; i < zone->residents.count; i++) {
        Resident *resident = zone->residents.items[i];
        Viewer *viewer = viewer_of(resident);
        if (!viewer)
            continue;
        if (viewer->wants_fresh_view && fresh_views++ < FRESH_VIEWS_A_TICK)
            publish_fresh_view(zone, resident);
        viewer_end_tick(viewer, world, resident->player, &zone->moment_scratch);
    }
}
