/* schedule.h: who acts next. A tick costs what is due, however many are waiting.
 * A zeroed Schedule is empty. */
#pragma once

#include "game/entity.h"

#define NEVER INT64_MAX

/* It holds all that decides its order, since reading each entity would miss the cache. */
typedef struct {
    int64_t due_ms;
    EntityId id;
    Entity *entity;
} Turn;

typedef ARRAY(Turn) Schedule;

/* Replaces the entity's time. NEVER takes it off. */
void schedule_set(Schedule *schedule, Entity *entity, int64_t due_ms);
/* Takes off and returns the earliest that is due, the lowest id first; or NULL. */
Entity *schedule_take_due(Schedule *schedule, int64_t now_ms);
