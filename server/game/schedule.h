/* schedule.h: who acts next. A tick costs what is due, however many are waiting.
 * A zeroed Schedule is empty. */
#pragma once

#include "game/entity.h"

#define NEVER INT64_MAX

/* A time in the high bits, and an id in the low. */
typedef uint64_t Turn;

typedef struct {
    void *subject; /* NULL when nothing is due */
    size_t place;  /* of its turn */
} Booking;

typedef struct {
    ARRAY(Turn) turns;
    ARRAY(Booking) bookings; /* by id */
} Schedule;

void schedule_free(Schedule *schedule);
/* Replaces the time of whatever has that id. A time is from 0 to 139 years. NEVER takes it off. */
void schedule_book(Schedule *schedule, uint32_t id, void *subject, int64_t due_ms);
/* Takes off and returns the earliest that is due, the lowest id first; or NULL. */
void *schedule_take_due(Schedule *schedule, int64_t now_ms);
/* NEVER if it is not on. */
int64_t schedule_booked_ms(const Schedule *schedule, uint32_t id);

static inline void schedule_set(Schedule *schedule, Entity *entity, int64_t due_ms)
{
    schedule_book(schedule, entity->id, entity, due_ms);
}

static inline int64_t schedule_due_ms(const Schedule *schedule, const Entity *entity)
{
    return schedule_booked_ms(schedule, entity->id);
}
