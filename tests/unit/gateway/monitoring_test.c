#include <string.h>

#include "base/clock.h"
#include "gateway/conduct.h"
#include "gateway/health.h"
#include "gateway/metrics.h"
#include "protocol/message.h"
#include "store/desk.h"
#include "unit.h"

/* Runs the health's timer by hand. NULL if all is well. */
static const char *fault_after(Health *health, int roll_calls)
{
    for (int i = 0; i < roll_calls; i++)
        health->timer.timer_cb(&health->timer);
    json_t *faults = health_faults(health);
    for (size_t i = 0; i < json_array_size(faults); i++)
        if (strstr(json_string_value(json_array_get(faults, i)), "zone"))
            return json_string_value(json_array_get(faults, i));
    return NULL;
}

START_TEST(a_zone_that_does_not_come_back_to_wait_is_named_until_it_does)
{
    desk_set_up();
    uv_loop_t loop;
    uv_loop_init(&loop);
    Health health;
    health_start(&health, &loop, desk.bus, desk.store);
    Mailbox *zone = mailbox_open(desk.bus, HERE + 1, 4096, NULL, NULL);
    mailbox_label(zone, "arena:yard");

    mailbox_wait(zone, 0);
    ck_assert_ptr_null(fault_after(&health, 5));
    ck_assert_pstr_eq(fault_after(&health, 1), "the zone arena:yard is stuck");
    mailbox_wait(zone, 0);
    ck_assert_ptr_null(fault_after(&health, 1));

    mailbox_close(zone);
    health_stop(&health);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    desk_tear_down();
}
END_TEST

START_TEST(a_label_cannot_forge_a_metric)
{
    Census *census = census_create(clock_wall_ms());
    Pb__Pulse pulse = PB__PULSE__INIT;
    pulse.zone = message_text("a\\\"} 1\nforged");
    census_note(census, &pulse, census_now_ms(census));
    char *text = metrics_text(&(Metrics){census, .database_path = "."});
    ck_assert_ptr_nonnull(strstr(text, "players{zone=\"a\\\\\\\"} 1\\nforged\"} 0\n"));
    free(text);
    census_destroy(census);
}
END_TEST

static int messages_allowed(Conduct *conduct, int64_t now_ms)
{
    int count = 0;
    while (conduct_hear(conduct, now_ms))
        count++;
    return count;
}

START_TEST(a_pause_excuses_as_many_messages_as_it_had_time_for_but_not_for_long)
{
    Conduct prompt = {.heard_ms = 1000}, paused = prompt, late = prompt;
    int burst = messages_allowed(&prompt, 1000);
    ck_assert_int_eq(messages_allowed(&paused, 11000), burst + 1000);

    int64_t now_ms = 11000;
    for (; now_ms < 16000; now_ms += CONDUCT_REVIEW_MS)
        ck_assert_int_eq(conduct_review(&late, -1, now_ms), CONDUCT_FINE);
    ck_assert_int_eq(messages_allowed(&late, now_ms), burst);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_zone_that_does_not_come_back_to_wait_is_named_until_it_does);
    tcase_add_test(tests, a_label_cannot_forge_a_metric);
    tcase_add_test(tests, a_pause_excuses_as_many_messages_as_it_had_time_for_but_not_for_long);
}
