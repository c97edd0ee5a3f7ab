/* A binary heap. Places count from 1, so the children of n are 2n and 2n + 1. */
#include "game/schedule.h"

static bool precedes(const Entity *a, const Entity *b)
{
    return a->due_ms != b->due_ms ? a->due_ms < b->due_ms : a->id < b->id;
}

static Entity *at(const Schedule *schedule, size_t place)
{
    return schedule->items[place - 1];
}

static void put(Schedule *schedule, size_t place, Entity *entity)
{
    schedule->items[place - 1] = entity;
    entity->schedule_place = place;
}

/* Moves the gap at `place` up or down until `entity` belongs in it. */
static void sift(Schedule *schedule, size_t place, Entity *entity)
{
    for (; place > 1 && precedes(entity, at(schedule, place / 2)); place /= 2)
        put(schedule, place, at(schedule, place / 2));
    for (size_t child; (child = place * 2) <= schedule->count; place = child) {
        if (child < schedule->count && precedes(at(schedule, child + 1), at(schedule, child)))
            child++;
        if (!precedes(at(schedule, child), entity))
            break;
        put(schedule, place, at(schedule, child));
    }
    put(schedule, place, entity);
}

static void take_off(Schedule *schedule, Entity *entity)
{
    Entity *last = schedule->items[--schedule->count];
    if (last != entity)
        sift(schedule, entity->schedule_place, last);
    entity->schedule_place = 0;
}

void schedule_set(Schedule *schedule, Entity *entity, int64_t due_ms)
{
    if (entity->schedule_place)
        take_off(schedule, entity);
    entity->due_ms = due_ms;
    if (due_ms != NEVER) {
        array_push(schedule, entity);
        sift(schedule, schedule->count, entity);
    }
}

Entity *schedule_take_due(Schedule *schedule, int64_t now_ms)
{
    if (!schedule->count || at(schedule, 1)->due_ms > now_ms)
        return NULL;
    Entity *entity = at(schedule, 1);
    take_off(schedule, entity);
    return entity;
}
