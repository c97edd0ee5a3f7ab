/* A binary heap. Places count from 1, so the children of n are 2n and 2n + 1. */
#include "game/schedule.h"

/* By time, then by id, with no branch to mispredict. */
static bool precedes(const Turn *a, const Turn *b)
{
    return a->due_ms - (a->id < b->id) < b->due_ms;
}

static Turn *at(const Schedule *schedule, size_t place)
{
    return &schedule->items[place - 1];
}

static void put(Schedule *schedule, size_t place, const Turn *turn)
{
    *at(schedule, place) = *turn;
    turn->entity->schedule_place = place;
}

/* Moves the gap at `place` up or down until `turn` belongs in it. */
static void sift(Schedule *schedule, size_t place, Turn turn)
{
    for (; place > 1 && precedes(&turn, at(schedule, place / 2)); place /= 2)
        put(schedule, place, at(schedule, place / 2));
    for (size_t child; (child = place * 2) <= schedule->count; place = child) {
        if (child < schedule->count)
            child += precedes(at(schedule, child + 1), at(schedule, child));
        if (!precedes(at(schedule, child), &turn))
            break;
        put(schedule, place, at(schedule, child));
    }
    put(schedule, place, &turn);
}

static void take_off(Schedule *schedule, Entity *entity)
{
    Turn last = schedule->items[--schedule->count];
    if (last.entity != entity)
        sift(schedule, entity->schedule_place, last);
    entity->schedule_place = 0;
}

void schedule_set(Schedule *schedule, Entity *entity, int64_t due_ms)
{
    if (entity->schedule_place)
        take_off(schedule, entity);
    if (due_ms != NEVER) {
        Turn turn = {due_ms, entity->id, entity};
        array_push(schedule, turn);
        sift(schedule, schedule->count, turn);
    }
}

Entity *schedule_take_due(Schedule *schedule, int64_t now_ms)
{
    if (!schedule->count || at(schedule, 1)->due_ms > now_ms)
        return NULL;
    Entity *entity = at(schedule, 1)->entity;
    take_off(schedule, entity);
    return entity;
}
