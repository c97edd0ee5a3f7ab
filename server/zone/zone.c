#include "zone/zone.h"

#include <inttypes.h>
#include <sodium.h>

#include "base/clock.h"
#include "base/histogram.h"
#include "base/log.h"
#include "base/tally.h"
#include "base/thread.h"
#include "zone/pulse.h"
#include "zone/steps.h"

/* If the machine has stalled, the gateway is late too, and a whole tick's commands are unread. */
static void await_step(Zone *zone, int64_t due_ms)
{
    mailbox_wait(zone->mailbox, due_ms);
    int64_t now_ms = clock_steady_ms();
    if (!zone->residents.count || gateway_strain(zone) != STRAIN(EASY))
        return;
    if (now_ms > due_ms)
        mailbox_wait(zone->mailbox, now_ms + LEAD_MS);
    if (clock_steady_ms() >= zone->next_tick_ms)
        bus_await_commands(zone->bus, zone->next_tick_ms);
}

static void *run(void *context)
{
    Zone *zone = context;
    Histogram ticks_us = {0};
    Pulse pulse = {0};
    while (!steps_are_over(zone)) {
        await_step(zone, min64(steps_due_ms(zone), pulse_retry_ms(&pulse, zone)));
        int64_t began_us = clock_steady_us();
        bool ticked = steps_run(zone, began_us / 1000);
        int64_t now_us = clock_steady_us();
        if (ticked) {
            histogram_add(&ticks_us, (uint64_t)(now_us - began_us));
            pulse_add_tick(&pulse, now_us - began_us);
            tally_time(TIMING_TICK, now_us - began_us);
        }
        atomic_store_explicit(&zone->headcount, (int)zone->seated, memory_order_relaxed);
        pulse_watch_store(&pulse, zone, now_us);
        pulse_post_when_due(&pulse, zone, now_us);
    }
    log_info("%s has stopped after %" PRIu64 " ticks: median %" PRIu64 " us, p99 %" PRIu64
             " us, longest %" PRIu64 " us",
             zone->key, ticks_us.count, histogram_percentile(&ticks_us, 50),
             histogram_percentile(&ticks_us, 99), ticks_us.greatest);
    return NULL;
}

Zone *zone_start(Bus *bus, Address address, ZoneSource source, ZoneLimits limits)
{
    uint64_t seed = 0;
    randombytes_buf(&seed, sizeof seed);
    Zone *zone = steps_open(bus, address, source, limits, seed, clock_steady_ms());
    mailbox_label(zone->mailbox, zone->key);
    zone->thread = thread_start(zone->key, run, zone);
    return zone;
}

int32_t zone_headcount(const Zone *zone)
{
    return zone->headcount;
}

bool zone_finish(Zone *zone)
{
    pthread_join(zone->thread, NULL);
    bool saved = !zone->saves.batch && !zone->saves.any_wanted;
    if (!saved)
        log_error("%s could not save: its players keep what they were last told they had",
                  zone->key);
    steps_close(zone);
    return saved;
}
