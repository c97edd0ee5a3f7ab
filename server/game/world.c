#include "game/world.h"

#include <assert.h>

#include "game/signals.h"
#include "protocol/message.h"

void world_enrol(World *world, Entity *entity)
{
    if (world->free_ids.count) {
        entity->id = world->free_ids.items[--world->free_ids.count];
        world->entities.items[entity->id] = entity;
    } else {
        entity->id = (EntityId)world->entities.count;
        array_push(&world->entities, entity);
    }
    entity->life = ++world->lives;
}

static Sectors *sectors_for(World *world, const Entity *entity)
{
    return entity->kind == ENTITY_PLAYER ? &world->players : &world->others;
}

/* Call before the change. */
static Trail *open_trail(World *world, Entity *entity)
{
    if (!entity->trail.changed) {
        entity->trail =
            (Trail){.changed = true, .was_present = entity->present, .from = entity->tile};
        array_push(&world->moved, entity);
    }
    return &entity->trail;
}

static void note_presence(World *world, const Entity *entity, Tile tile)
{
    if (world->circuit && entity->kind == ENTITY_PLAYER)
        signals_note_player(world, entity, tile);
}

void world_appear(World *world, Entity *entity, Tile tile)
{
    assert(!entity->present &&
           (as_spot(entity) || as_part(entity) || grid_is_open(world->grid, tile)));
    Trail *trail = open_trail(world, entity);
    trail->jumped = true;
    if (!trail->was_present)
        trail->from = tile;
    entity->tile = tile;
    entity->present = true;
    sectors_add(sectors_for(world, entity), entity);
    note_presence(world, entity, tile);
}

void world_vanish(World *world, Entity *entity)
{
    assert(entity->present);
    open_trail(world, entity);
    sectors_remove(sectors_for(world, entity), entity);
    entity->present = false;
    note_presence(world, entity, entity->tile);
}

void world_step(World *world, Entity *entity, Direction direction)
{
    Tile from = entity->tile, to = tile_step(from, direction);
    assert(grid_is_open(world->grid, to));
    Trail *trail = open_trail(world, entity);
    if (trail->step_count < TRAIL_STEPS_MAX)
        trail->steps[trail->step_count++] = (uint8_t)direction;
    else
        trail->jumped = true;
    sectors_move(sectors_for(world, entity), entity, to);
    entity->facing = direction;
    note_presence(world, entity, from);
    note_presence(world, entity, to);
}

void world_jump(World *world, Entity *entity, Tile tile)
{
    world_vanish(world, entity);
    world_appear(world, entity, tile);
}

void world_show_afresh(World *world, Entity *entity)
{
    open_trail(world, entity)->jumped = true;
}

void world_end_life(World *world, Entity *entity)
{
    entity->life = ++world->lives;
    note_presence(world, entity, entity->tile);
}

Entity *world_entity(const World *world, EntityId id)
{
    Entity *entity = id < world->entities.count ? world->entities.items[id] : NULL;
    return entity && entity->present ? entity : NULL;
}

Entity *world_find(const World *world, EntityId id)
{
    Entity *entity = world_entity(world, id);
    return entity && entity->health > 0 ? entity : NULL;
}

Entity *world_follow(const World *world, EntityRef ref)
{
    Entity *entity = world_find(world, ref.id);
    return entity && entity->life == ref.life ? entity : NULL;
}

Crowd world_gather(World *world, const Sectors *sectors, Tile centre, int32_t radius)
{
    Area area = area_around(centre, radius, radius);
    size_t most = 0;
    for (Search search = sectors_search(sectors, area); search_next(&search);)
        most++;
    Crowd crowd = {arena_alloc(&world->event_arena, most, sizeof *crowd.members), 0};
    Search search = sectors_search(sectors, area);
    for (Entity *entity; (entity = search_next(&search));)
        if (tile_distance(centre, entity->tile) <= radius)
            crowd.members[crowd.count++] = entity;
    return crowd;
}

const Portal *world_portal_at(const World *world, Tile tile)
{
    for (size_t i = 0; i < world->zone->portal_count; i++) {
        const Portal *portal = &world->zone->portals[i];
        if (area_holds((Area){portal->first, portal->last}, tile))
            return portal;
    }
    return NULL;
}

void world_report(World *world, EventKind kind, Entity *subject)
{
    array_push(&world->events, (Event){.kind = kind, .subject = subject});
}

Pb__Event *world_show(World *world, Entity *subject, Pb__Event__Kind kind)
{
    Pb__Event *seen = message_new(&world->event_arena, pb__event);
    seen->kind = kind;
    array_push(&world->events, (Event){EVENT_SEEN, subject, .seen = seen});
    return seen;
}

Pb__Event *world_show_health(World *world, Entity *subject, Pb__Event__Kind kind)
{
    Pb__Event *event = world_show(world, subject, kind);
    event->target = subject->id;
    event->health = (uint32_t)subject->health;
    if (as_player(subject))
        world_report(world, EVENT_VITALS, subject);
    return event;
}

Pb__ChatLine *world_report_line(World *world, EventKind kind, Player *player, uint32_t sequence)
{
    Pb__ChatLine *line = message_new(&world->event_arena, pb__chat_line);
    array_push(&world->events, (Event){kind, &player->body, .line = line, .sequence = sequence});
    return line;
}

void world_report_refusal(World *world, Player *player, uint32_t sequence, Result result)
{
    Pb__Refusal *refusal = message_new(&world->event_arena, pb__refusal);
    refusal->sequence = sequence;
    refusal->reason = result.reason;
    refusal->detail = (uint32_t)result.detail;
    array_push(&world->events, (Event){EVENT_REFUSED, &player->body, .refusal = refusal});
}
