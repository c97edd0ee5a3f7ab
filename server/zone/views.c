#include "zone/views.h"

#include "zone/company.h"
#include "zone/saves.h"
#include "zone/speech.h"

/* Each lists all that is in sight, so a crowd that arrives at once is shown it over some ticks. */
enum { FRESH_VIEWS_A_TICK = 64 };

/* NULL for one who needs no changes, having no socket or being about to get a fresh view. */
static Viewer *watcher_of(const Entity *player)
{
    Viewer *viewer = viewer_of(resident_of(player));
    return viewer && !viewer->wants_fresh_view ? viewer : NULL;
}

static void publish_own_steps(const World *world)
{
    for (size_t i = 0; i < world->moved.count; i++) {
        const Entity *entity = world->moved.items[i];
        Viewer *viewer = entity->kind == ENTITY_PLAYER ? watcher_of(entity) : NULL;
        if (viewer) {
            viewer->urgent = viewer->has_moved = true;
            viewer->wants_fresh_view = entity->trail.jumped;
        }
    }
}

static void publish_seen(Zone *zone, const Event *event)
{
    if (!event->subject->present)
        return;
    Search search =
        sectors_search(&zone->world->players, area_around(event->subject->tile, VIEW_X, VIEW_Y));
    for (const Entity *player; (player = search_next(&search));) {
        Viewer *viewer = watcher_of(player);
        if (!viewer)
            continue;
        array_push(&viewer->events, event->seen);
        viewer->urgent |= player->id == event->seen->actor || player->id == event->seen->target ||
                          event->seen->marks;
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
            viewer_introduce(viewer, as_player(subject), &zone->moment_scratch);
    }
}

/* The events that concern their subject alone. */
static void publish_own(Zone *zone, const Event *event)
{
    Resident *resident = resident_of(event->subject);
    if (resident && event->kind == EVENT_VALUE)
        saves_want(zone, resident);
    else if (resident && event->kind == EVENT_TRAVEL)
        resident->is_travelling = true;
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
    } else if (event->kind == EVENT_CONVERSATION) {
        viewer->conversation_changed = viewer->urgent = true;
    }
}

static void publish_ledger(Zone *zone, const Event *event)
{
    saves_add_entry(zone, event->entry);
}

static void publish_fresh_view(Zone *zone, Resident *resident)
{
    const World *world = zone->world;
    viewer_start_afresh(&resident->viewer, world, resident->player);
    trails_look_afresh(world, resident->viewer.tile, &zone->sightings);
    resident->tidings.duty.is_owed |= resident->tidings.duty.is_staff;
    company_show_afresh(zone, resident);
    /* Even now, what is of value comes only behind a commit. */
    saves_want(zone, resident);
}

static void publish_trails(Zone *zone, Viewer *viewer, const Player *self)
{
    Tile from = viewer->tile;
    if (viewer->has_moved)
        viewer->tile = self->body.tile;
    trails_watch(&zone->trails, zone->world, from, viewer->tile, &zone->sightings);
}

static void publish_moments(Zone *zone)
{
    int fresh_views = 0;
    trails_gather(&zone->trails, zone->world);
    for (size_t i = 0; i < zone->residents.count; i++) {
        Resident *resident = zone->residents.items[i];
        Viewer *viewer = viewer_of(resident);
        if (i + 2 < zone->residents.count)
            __builtin_prefetch(zone->residents.items[i + 2]->viewer.scene.bytes);
        if (!viewer || (viewer->wants_fresh_view && fresh_views++ >= FRESH_VIEWS_A_TICK))
            continue;
        if (viewer->wants_fresh_view)
            publish_fresh_view(zone, resident);
        else
            publish_trails(zone, viewer, resident->player);
        viewer_end_tick(viewer, zone->world, resident->player, &zone->sightings,
                        &zone->moment_scratch);
    }
}

void views_publish(Zone *zone)
{
    static void (*const PUBLISHERS[EVENT_KIND_COUNT])(Zone *, const Event *) = {
        [EVENT_SEEN] = publish_seen,        [EVENT_SAID] = speech_publish,
        [EVENT_HEARD] = publish_own,        [EVENT_REFUSED] = publish_own,
        [EVENT_VITALS] = publish_own,       [EVENT_COOLDOWN] = publish_own,
        [EVENT_VALUE] = publish_own,        [EVENT_PROFILE] = publish_profile,
        [EVENT_TRADE] = publish_own,        [EVENT_LEDGER] = publish_ledger,
        [EVENT_TRAVEL] = publish_own,       [EVENT_PETITIONED] = company_petition,
        [EVENT_CONVERSATION] = publish_own,
    };
    const World *world = zone->world;
    publish_own_steps(world);
    for (size_t i = 0; i < world->events.count; i++) {
        Event event = world->events.items[i]; /* a copy, as publishing may report more */
        PUBLISHERS[event.kind](zone, &event);
    }
    publish_moments(zone);
}
