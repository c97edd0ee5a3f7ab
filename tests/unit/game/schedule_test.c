#include "base/rng.h"
#include "game/schedule.h"
#include "unit.h"

enum { ENTITIES = 100 };

/* The earliest that is due, the lowest id first; or 0. */
static EntityId first_due(const int64_t *due_ms, int64_t now_ms)
{
    EntityId first = 0;
    for (EntityId id = 1; id < ENTITIES; id++)
        if (due_ms[id] <= now_ms && due_ms[id] < due_ms[first])
            first = id;
    return first;
}

START_TEST(entities_come_in_order_of_time_and_then_of_id)
{
    static Entity entities[ENTITIES];
    int64_t due_ms[ENTITIES];
    for (EntityId id = 0; id < ENTITIES; id++) {
        entities[id].id = id;
        due_ms[id] = NEVER;
    }
    Rng rng = rng_seeded(1);
    Schedule schedule = {0};
    for (int64_t now_ms = 0; now_ms < 1000; now_ms++) {
        for (int change = 0; change < 10; change++) {
            int32_t id = rng_between(&rng, 1, ENTITIES - 1);
            due_ms[id] = rng_between(&rng, 0, 9) ? now_ms + rng_between(&rng, 0, 20) : NEVER;
            schedule_set(&schedule, &entities[id], due_ms[id]);
        }
        for (EntityId id; (id = first_due(due_ms, now_ms)); due_ms[id] = NEVER)
            ck_assert_ptr_eq(schedule_take_due(&schedule, now_ms), &entities[id]);
        ck_assert_ptr_null(schedule_take_due(&schedule, now_ms));
    }
    schedule_free(&schedule);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, entities_come_in_order_of_time_and_then_of_id);
}
