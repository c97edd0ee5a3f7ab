/* A heap of plain numbers with four children to a place, so that it is small and shallow: between
 * ticks it leaves the cache. Places count from 0. */
#include "game/schedule.h"

#include <assert.h>

enum { CHILDREN = 4, ID_BITS = 22 };

static Turn turn_of(int64_t due_ms, uint32_t id)
{
    assert((uint64_t)due_ms >> (64 - ID_BITS) == 0 && id >> ID_BITS == 0);
    return (Turn)due_ms << ID_BITS | id;
}

static Booking *booking_of(const Schedule *schedule, Turn turn)
{
    return &schedule->bookings.items[turn % (1U << ID_BITS)];
}

static void put(Schedule *schedule, size_t place, Turn turn)
{
    schedule->turns.items[place] = turn;
    booking_of(schedule, turn)->place = place;
}

static size_t earliest_from(const Schedule *schedule, size_t first)
{
    const Turn *turns = schedule->turns.items;
    size_t earliest = first;
    for (size_t place = first + 1; place < first + CHILDREN && place < schedule->turns.count;
         place++)
        earliest = turns[place] < turns[earliest] ? place : earliest;
    return earliest;
}

/* Moves the gap at `place` up or down until `turn` belongs in it. */
static void sift(Schedule *schedule, size_t place, Turn turn)
{
    const Turn *turns = schedule->turns.items;
    for (size_t parent; place && turn < turns[parent = (place - 1) / CHILDREN]; place = parent)
        put(schedule, place, turns[parent]);
    for (size_t child; (child = place * CHILDREN + 1) < schedule->turns.count; place = child) {
        child = earliest_from(schedule, child);
        if (turn < turns[child])
            break;
        put(schedule, place, turns[child]);
    }
    put(schedule, place, turn);
}

static void *take_off(Schedule *schedule, Booking *booking)
{
    Turn last = schedule->turns.items[--schedule->turns.count];
    if (booking->place < schedule->turns.count)
        sift(schedule, booking->place, last);
    void *subject = booking->subject;
    booking->subject = NULL;
    return subject;
}

void schedule_free(Schedule *schedule)
{
    array_free(&schedule->turns);
    array_free(&schedule->bookings);
}

void schedule_book(Schedule *schedule, uint32_t id, void *subject, int64_t due_ms)
{
    while (schedule->bookings.count <= id)
        array_push(&schedule->bookings, (Booking){0});
    Booking *booking = &schedule->bookings.items[id];
    if (booking->subject)
        take_off(schedule, booking);
    if (due_ms != NEVER) {
        Turn turn = turn_of(due_ms, id);
        booking->subject = subject;
        array_push(&schedule->turns, turn);
        sift(schedule, schedule->turns.count - 1, turn);
    }
}

void *schedule_take_due(Schedule *schedule, int64_t now_ms)
{
    if (!schedule->turns.count || schedule->turns.items[0] >= turn_of(now_ms + 1, 0))
        return NULL;
    return take_off(schedule, booking_of(schedule, schedule->turns.items[0]));
}

int64_t schedule_booked_ms(const Schedule *schedule, uint32_t id)
{
    if (id >= schedule->bookings.count || !schedule->bookings.items[id].subject)
        return NEVER;
    return (int64_t)(schedule->turns.items[schedule->bookings.items[id].place] >> ID_BITS);
}
