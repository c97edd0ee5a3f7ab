/* census.h: who is where and how the zones are faring, from their pulses, for the dashboard.
 * It keeps no timer: whoever calls next first takes the samples that have fallen due.
 * Threads: any. Times are census_now_ms's. */
#pragma once

#include <stdbool.h>

#include "base/memory.h"
#include "protocol/bus.pb-c.h"

enum {
    CENSUS_SAMPLES_MAX = 15 * 60,
    /* A zone that had players and has been silent for this long is stuck, and its silence counts
     * as one long tick. */
    CENSUS_STUCK_MS = 3000,
    /* After this long it still is, but its players and figures no longer count. */
    CENSUS_STALE_MS = 60000,
};

typedef struct Census Census;

/* Over several zones, the players are their sum and the rest their worst. */
typedef struct {
    int32_t players, tick_p50_us, tick_max_us, store_ms;
} Vitals;

typedef struct {
    Vitals vitals;
    bool paused, stuck;
} ZoneHealth;

/* The second that ended at `time_ms`. */
typedef struct {
    int64_t time_ms;
    int32_t zones; /* with players */
    Vitals vitals;
} Sample;

typedef struct {
    int64_t character;
    int32_t x, y;
} Sighting;

typedef struct {
    const char *zone; /* lasts as long as the census */
    int32_t players;
} Headcount;

typedef ARRAY(Headcount) Headcounts;
typedef ARRAY(Sample) Samples;
typedef ARRAY(Sighting) Sightings;

Census *census_create(int64_t now_ms);
void census_destroy(Census *census);
int64_t census_started_ms(const Census *census);
/* The time of its start, plus what the steady clock has counted: no change of the date moves it. */
int64_t census_now_ms(const Census *census);

void census_note(Census *census, const Pb__Pulse *pulse, int64_t now_ms);

/* These count an instanced zone's copies together. All zeros for a zone that is not running. */
ZoneHealth census_health(Census *census, const char *zone, int64_t now_ms);
/* The caller frees what these three return. */
Headcounts census_headcounts(Census *census, int64_t now_ms);
Sightings census_players(Census *census, const char *zone, int64_t now_ms);
/* One for each second after `since_ms` that the census has seen and still holds, oldest first. */
Samples census_samples(Census *census, int64_t since_ms, int64_t now_ms);
