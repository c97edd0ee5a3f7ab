#include "gateway/health.h"

#include "base/log.h"
#include "base/systemd.h"
#include "base/tally.h"

enum { ROLL_CALL_MS = 500, STUCK_AFTER_CALLS = 6 };

typedef struct {
    json_t *faults;
    bool store_is_stuck;
} Findings;

static void note_absence(void *context, Address address, const char *label, int calls_missed)
{
    Findings *findings = context;
    if (calls_missed < STUCK_AFTER_CALLS)
        return;
    findings->store_is_stuck |= address == ADDRESS_STORE;
    const char *kind = address_box(address) >= ADDRESS_FIRST_ZONE ? "zone " : "";
    json_array_append_new(findings->faults, json_sprintf("the %s%s is stuck", kind, label));
}

static void log_faults(json_t *faults)
{
    size_t i = 0;
    json_t *fault = NULL;
    json_array_foreach(faults, i, fault)
        log_warning("unhealthy: %s", json_string_value(fault));
    if (!json_array_size(faults))
        log_info("healthy again");
}

static void call_roll(uv_timer_t *timer)
{
    Health *health = timer->data;
    Findings findings = {.faults = json_array()};
    bus_call_roll(health->bus, note_absence, &findings);
    if (health->store && store_is_failing(health->store))
        json_array_append_new(findings.faults, json_string("the store cannot write"));
    if (bus_node(health->bus) && !tally_figure(GAUGE_NATS_CONNECTED))
        json_array_append_new(findings.faults, json_string("NATS cannot be reached"));

    if (!json_equal(findings.faults, health->faults))
        log_faults(findings.faults);
    json_decref(health->faults);
    health->faults = findings.faults;
    tally_set(GAUGE_HEALTHY, !json_array_size(health->faults));
    /* A restart would not mend a full disk, and would end the walking and chat that go on. */
    if (!findings.store_is_stuck)
        systemd_feed_watchdog();
}

void health_start(Health *health, uv_loop_t *loop, Bus *bus, Store *store)
{
    *health = (Health){bus, store, .faults = json_array()};
    uv_timer_init(loop, &health->timer);
    health->timer.data = health;
    uv_timer_start(&health->timer, call_roll, ROLL_CALL_MS, ROLL_CALL_MS);
    tally_set(GAUGE_HEALTHY, true);
}

void health_stop(Health *health)
{
    uv_close((uv_handle_t *)&health->timer, NULL);
    json_decref(health->faults);
}

json_t *health_faults(Health *health)
{
    if (health->store)
        store_ask_for_test(health->store);
    return health->faults;
}
