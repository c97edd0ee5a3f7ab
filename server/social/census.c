#include "social/census.h"

#include <pthread.h>
#include <string.h>

#include "base/clock.h"
#include "base/numbers.h"

enum { SECOND_MS = 1000 };

typedef struct {
    char *key;
    uint32_t copy; /* of an instance */
    int64_t heard_ms;
    Vitals latest;
    Vitals peak; /* of the pulses since the last sample, since a second may catch two */
    bool paused;
    Sightings players;
} Watch;

struct Census {
    pthread_mutex_t lock;
    int64_t started_ms, started_steady_ms;
    ARRAY(Watch) zones; /* each that has ever run */
    /* Those of the seconds after `first_s`, up to `last_s`, each at its remainder. */
    int64_t first_s, last_s;
    Sample samples[CENSUS_SAMPLES_MAX];
};

Census *census_create(int64_t now_ms)
{
    Census *census = mem_new(Census);
    pthread_mutex_init(&census->lock, NULL);
    census->started_ms = now_ms;
    census->started_steady_ms = clock_steady_ms();
    census->first_s = census->last_s = now_ms / SECOND_MS;
    return census;
}

void census_destroy(Census *census)
{
    for (size_t i = 0; i < census->zones.count; i++) {
        free(census->zones.items[i].key);
        array_free(&census->zones.items[i].players);
    }
    array_free(&census->zones);
    pthread_mutex_destroy(&census->lock);
    free(census);
}

int64_t census_started_ms(const Census *census)
{
    return census->started_ms;
}

int64_t census_now_ms(const Census *census)
{
    return census->started_ms + clock_steady_ms() - census->started_steady_ms;
}

static void keep_worst_times(Vitals *worst, Vitals other)
{
    worst->tick_p50_us = max32(worst->tick_p50_us, other.tick_p50_us);
    worst->tick_max_us = max32(worst->tick_max_us, other.tick_max_us);
    worst->store_ms = max32(worst->store_ms, other.store_ms);
}

static ZoneHealth health_at(const Watch *zone, int64_t time_ms)
{
    int64_t silence_ms = time_ms - zone->heard_ms;
    if (silence_ms < CENSUS_STUCK_MS)
        return (ZoneHealth){zone->latest, .paused = zone->paused};
    if (!zone->latest.players || silence_ms >= CENSUS_STALE_MS)
        return (ZoneHealth){.stuck = zone->latest.players > 0};
    ZoneHealth health = {zone->latest, .paused = zone->paused, .stuck = true};
    health.vitals.tick_max_us = (int32_t)silence_ms * 1000;
    return health;
}

static void take_sample(Census *census, int64_t second)
{
    Sample sample = {.time_ms = second * SECOND_MS};
    for (size_t i = 0; i < census->zones.count; i++) {
        Watch *zone = &census->zones.items[i];
        Vitals vitals = health_at(zone, sample.time_ms).vitals;
        /* A pulse may just miss a second, so the last stands in, unless it was a farewell. */
        if (vitals.players) {
            sample.zones++;
            sample.vitals.players += vitals.players;
            keep_worst_times(&sample.vitals, vitals);
        }
        if (sample.time_ms - zone->heard_ms < CENSUS_STUCK_MS)
            keep_worst_times(&sample.vitals, zone->peak);
        zone->peak = (Vitals){0};
    }
    census->samples[second % CENSUS_SAMPLES_MAX] = sample;
}

static void catch_up(Census *census, int64_t now_ms)
{
    int64_t now_s = now_ms / SECOND_MS;
    census->first_s = max64(census->first_s, now_s - CENSUS_SAMPLES_MAX);
    census->last_s = max64(census->last_s, census->first_s);
    while (census->last_s < now_s)
        take_sample(census, ++census->last_s);
}

/* The next running zone of that key, from `*cursor`, which starts at 0. An instanced one has many.
 */
static Watch *next_copy(Census *census, const char *key, size_t *cursor)
{
    while (*cursor < census->zones.count) {
        Watch *zone = &census->zones.items[(*cursor)++];
        if (strcmp(zone->key, key) == 0)
            return zone;
    }
    return NULL;
}

static Watch *find_or_add(Census *census, const char *key, uint32_t copy)
{
    for (size_t i = 0; i < census->zones.count; i++)
        if (census->zones.items[i].copy == copy && strcmp(census->zones.items[i].key, key) == 0)
            return &census->zones.items[i];
    array_push(&census->zones, (Watch){mem_copy_text(key), .copy = copy});
    return &census->zones.items[census->zones.count - 1];
}

static int32_t figure(uint32_t number)
{
    return (int32_t)min64(number, INT32_MAX);
}

void census_note(Census *census, const Pb__Pulse *pulse, int64_t now_ms)
{
    pthread_mutex_lock(&census->lock);
    catch_up(census, now_ms);
    Watch *zone = find_or_add(census, pulse->zone, pulse->copy);
    zone->players.count = 0;
    for (size_t i = 0; i < pulse->n_characters && i < pulse->n_tiles / 2; i++)
        array_push(&zone->players,
                   (Sighting){(int64_t)pulse->characters[i], figure(pulse->tiles[2 * i]),
                              figure(pulse->tiles[2 * i + 1])});
    zone->heard_ms = now_ms;
    zone->paused = pulse->paused;
    zone->latest = (Vitals){(int32_t)zone->players.count, figure(pulse->tick_p50_us),
                            figure(pulse->tick_max_us), figure(pulse->store_ms)};
    keep_worst_times(&zone->peak, zone->latest);
    pthread_mutex_unlock(&census->lock);
}

ZoneHealth census_health(Census *census, const char *zone, int64_t now_ms)
{
    pthread_mutex_lock(&census->lock);
    ZoneHealth health = {0};
    size_t cursor = 0;
    for (const Watch *watch; (watch = next_copy(census, zone, &cursor));) {
        ZoneHealth copy = health_at(watch, now_ms);
        health.vitals.players += copy.vitals.players;
        keep_worst_times(&health.vitals, copy.vitals);
        health.paused |= copy.paused;
        health.stuck |= copy.stuck;
    }
    pthread_mutex_unlock(&census->lock);
    return health;
}

static Headcount *headcount_of(Headcounts *counts, const Watch *zone)
{
    for (size_t i = 0; i < counts->count; i++)
        if (strcmp(counts->items[i].zone, zone->key) == 0)
            return &counts->items[i];
    array_push(counts, (Headcount){.zone = zone->key});
    return &counts->items[counts->count - 1];
}

Headcounts census_headcounts(Census *census, int64_t now_ms)
{
    Headcounts counts = {0};
    pthread_mutex_lock(&census->lock);
    for (size_t i = 0; i < census->zones.count; i++) {
        const Watch *zone = &census->zones.items[i];
        headcount_of(&counts, zone)->players += health_at(zone, now_ms).vitals.players;
    }
    pthread_mutex_unlock(&census->lock);
    return counts;
}

Sightings census_players(Census *census, const char *zone, int64_t now_ms)
{
    Sightings players = {0};
    pthread_mutex_lock(&census->lock);
    size_t cursor = 0;
    for (const Watch *watch; (watch = next_copy(census, zone, &cursor));)
        for (int32_t i = 0, count = health_at(watch, now_ms).vitals.players; i < count; i++)
            array_push(&players, watch->players.items[i]);
    pthread_mutex_unlock(&census->lock);
    return players;
}

Samples census_samples(Census *census, int64_t since_ms, int64_t now_ms)
{
    Samples samples = {0};
    pthread_mutex_lock(&census->lock);
    catch_up(census, now_ms);
    int64_t last_s = min64(census->last_s, now_ms / SECOND_MS);
    for (int64_t second = max64(census->first_s, since_ms / SECOND_MS) + 1; second <= last_s;
         second++)
        array_push(&samples, census->samples[second % CENSUS_SAMPLES_MAX]);
    pthread_mutex_unlock(&census->lock);
    return samples;
}
