/* health.h: whether the other threads keep up and the store can write; for /healthz, the metrics,
 * the log and systemd's watchdog. It counts roll calls rather than time, so that a pause of the
 * whole process makes nothing seem stuck.
 * Threads: the loop's. */
#pragma once

#include <jansson.h>
#include <uv.h>

#include "store/store.h"

typedef struct {
    Bus *bus;
    Store *store; /* NULL unless it is on this node */
    uv_timer_t timer;
    json_t *faults; /* a sentence for each, as of the last roll call */
} Health;

void health_start(Health *health, uv_loop_t *loop, Bus *bus, Store *store);
void health_stop(Health *health);

/* An array of text, empty if all is well, which lasts until the loop runs on. It never waits, but
 * has the store make a test write, whose outcome a later call gives. */
json_t *health_faults(Health *health);
