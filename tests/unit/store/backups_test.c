#include "store/backup_schedule.h"
#include "store/thinning.h"

#include "base/clock.h"
#include "limit.h"
#include "unit.h"

#define MINUTE_MS INT64_C(60000)
#define HOUR_MS (60 * MINUTE_MS)

static Backups kept;
static int64_t now_ms, serial;

/* Each is of one byte, so `room` is a count. */
static void take(int64_t after_ms, BackupKind kind, int64_t room)
{
    now_ms += after_ms;
    array_push(&kept, (Backup){++serial, now_ms, 1, kind});
    Backups doomed = thinning_apply(&kept, (ThinningLimits){room, 30 * DAY_MS});
    array_free(&doomed);
    ck_assert_int_eq(kept.items[kept.count - 1].serial, serial);
}

static void take_hourly(int hours, int64_t room)
{
    while (hours--)
        take(HOUR_MS, BACKUP_ROUTINE, room);
}

static int count_aged(int64_t least_ms, int64_t most_ms)
{
    int count = 0;
    for (size_t i = 0; i < kept.count; i++) {
        int64_t age_ms = now_ms - kept.items[i].time_ms;
        count += age_ms >= least_ms && age_ms <= most_ms;
    }
    return count;
}

static void tear_down(void)
{
    array_free(&kept);
}

START_TEST(with_room_there_are_always_hours_days_and_weeks_to_go_back_to)
{
    take_hourly(30 * 24, 1000);
    for (int hour = 0; hour < 90 * 24; hour++) {
        take_hourly(1, 1000);
        ck_assert_int_eq((int64_t)kept.count, limit("Backups kept", 0));
        ck_assert_int_eq(count_aged(0, 30 * DAY_MS), (int)kept.count);
        ck_assert_int_ge(count_aged(0, 6 * HOUR_MS), 5);
        ck_assert_int_ge(count_aged(DAY_MS, 7 * DAY_MS), 4);
        ck_assert_int_ge(count_aged(7 * DAY_MS, 30 * DAY_MS), 3);
    }
}
END_TEST

START_TEST(a_little_room_still_holds_both_recent_and_old)
{
    take_hourly(30 * 24, 6);
    for (int hour = 0; hour < 90 * 24; hour++) {
        take_hourly(1, 6);
        ck_assert_uint_eq(kept.count, 6);
        ck_assert_int_ge(count_aged(HOUR_MS, DAY_MS), 1);
        ck_assert_int_ge(count_aged(DAY_MS, 30 * DAY_MS), 1);
    }
}
END_TEST

START_TEST(the_newest_stays_though_it_is_over_the_size)
{
    take_hourly(3, 0);
    ck_assert_uint_eq(kept.count, 1);
}
END_TEST

START_TEST(the_one_from_before_an_upgrade_outlasts_the_others)
{
    take_hourly(5, 10);
    take(HOUR_MS, BACKUP_BEFORE_UPGRADE, 10);
    take_hourly(100, 2);
    ck_assert_int_eq(kept.items[0].kind, BACKUP_BEFORE_UPGRADE);
}
END_TEST

START_TEST(an_upgrade_that_fails_at_every_restart_spares_the_history)
{
    take_hourly(20 * 24, 1000);
    int older = count_aged(DAY_MS, 30 * DAY_MS);
    for (int i = 0; i < 100; i++)
        take(5000, BACKUP_BEFORE_UPGRADE, 1000);
    ck_assert_int_ge(count_aged(DAY_MS, 30 * DAY_MS), older - 1);
}
END_TEST

START_TEST(a_jump_of_the_clock_costs_one_backup_at_a_time)
{
    take_hourly(10, 1000);
    take(_i ? 3650 * DAY_MS : -3650 * DAY_MS, BACKUP_ROUTINE, 1000);
    ck_assert_uint_eq(kept.count, 10);
}
END_TEST

START_TEST(a_restart_neither_puts_a_backup_off_nor_hurries_it)
{
    const int64_t last_ms = 1000 * DAY_MS;
    ck_assert_int_eq(backup_schedule_first_wait_ms(HOUR_MS, last_ms, last_ms + 40 * MINUTE_MS),
                     20 * MINUTE_MS);
    /* With none, an overdue one or one from the future, it only lets the start settle. */
    ck_assert_int_eq(backup_schedule_first_wait_ms(HOUR_MS, 0, last_ms), MINUTE_MS);
    ck_assert_int_eq(backup_schedule_first_wait_ms(HOUR_MS, last_ms, 2 * last_ms), MINUTE_MS);
    ck_assert_int_eq(backup_schedule_first_wait_ms(HOUR_MS, last_ms, last_ms / 2), MINUTE_MS);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, tear_down);
    tcase_add_test(tests, with_room_there_are_always_hours_days_and_weeks_to_go_back_to);
    tcase_add_test(tests, a_little_room_still_holds_both_recent_and_old);
    tcase_add_test(tests, the_newest_stays_though_it_is_over_the_size);
    tcase_add_test(tests, the_one_from_before_an_upgrade_outlasts_the_others);
    tcase_add_test(tests, an_upgrade_that_fails_at_every_restart_spares_the_history);
    tcase_add_loop_test(tests, a_jump_of_the_clock_costs_one_backup_at_a_time, 0, 2);
    tcase_add_test(tests, a_restart_neither_puts_a_backup_off_nor_hurries_it);
}
