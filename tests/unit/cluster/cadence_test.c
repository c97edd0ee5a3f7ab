#include "cluster/cadence.h"
#include "protocol/bounds.h"
#include "unit.h"

enum { FIRST_TICK_MS = 1000000, EARLY_MS = 3, MANY_TICKS = 100 };

/* A bundle comes just before one tick in every `stride`. Returns the time of the last such tick. */
static int64_t land_bundles(Cadence *cadence, int count, int64_t stride)
{
    int64_t tick_ms = FIRST_TICK_MS;
    for (int i = 0; i < count; i++) {
        tick_ms += stride * TICK_MS;
        cadence_note(cadence, tick_ms - EARLY_MS);
    }
    return tick_ms;
}

START_TEST(a_steady_gateway_is_awaited_until_its_bundle_comes)
{
    Cadence cadence = {0};
    int64_t tick_ms = land_bundles(&cadence, MANY_TICKS, 1);
    ck_assert(!cadence_is_overdue(&cadence, tick_ms));

    tick_ms += TICK_MS;
    ck_assert(cadence_is_overdue(&cadence, tick_ms));
    cadence_note(&cadence, tick_ms + LEAD_MS);
    ck_assert(!cadence_is_overdue(&cadence, tick_ms));
    ck_assert(cadence_is_overdue(&cadence, tick_ms + TICK_MS));
}
END_TEST

START_TEST(one_that_falls_silent_is_awaited_only_once)
{
    Cadence cadence = {0};
    int64_t tick_ms = land_bundles(&cadence, MANY_TICKS, 1) + TICK_MS;
    ck_assert(cadence_is_overdue(&cadence, tick_ms));
    ck_assert(!cadence_is_overdue(&cadence, tick_ms + TICK_MS));
}
END_TEST

START_TEST(one_that_is_new_or_skips_ticks_is_never_awaited)
{
    Cadence silent = {0}, newcomer = {0}, fitful = {0};
    ck_assert(!cadence_is_overdue(&silent, FIRST_TICK_MS));
    ck_assert(!cadence_is_overdue(&newcomer, land_bundles(&newcomer, 3, 1) + TICK_MS));
    ck_assert(!cadence_is_overdue(&fitful, land_bundles(&fitful, MANY_TICKS, 2) + TICK_MS));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_steady_gateway_is_awaited_until_its_bundle_comes);
    tcase_add_test(tests, one_that_falls_silent_is_awaited_only_once);
    tcase_add_test(tests, one_that_is_new_or_skips_ticks_is_never_awaited);
}
