#include "daemon/zones.h"

#include <string.h>

#include "oracle/litter.h"
#include "oracle/shares.h"
#include "simulation.h"
#include "zone/steps.h"

enum {
    /* Few enough to fill at times. A safe zone takes everyone, so that all can always log in. */
    PLAYERS_MAX = CHARACTERS / 3,
};

void zones_open(Simulation *sim)
{
    sim->zones.mailbox = mailbox_open(sim->bus, ADDRESS_HOST, USUAL_MAILBOX_BYTES, NULL, NULL);
    sim->zones.berths.instances_max = INSTANCES_MAX;
}

void zones_close(Simulation *sim)
{
    mailbox_close(sim->zones.mailbox);
    array_free(&sim->zones.running);
    berths_free(&sim->zones.berths);
}

Running *zones_find(const Simulation *sim, Address address)
{
    for (size_t i = 0; i < sim->zones.running.count; i++)
        if (sim->zones.running.items[i].zone->address == address)
            return &sim->zones.running.items[i];
    return NULL;
}

size_t zones_number(const Simulation *sim, const char *key)
{
    Berth berth = berth_of_key(sim->content, key);
    return (size_t)berth.def->id * (INSTANCES_MAX + 1) + berth.copy;
}

/* The one that joins for that key go to. */
static Running *find_current(const Zones *zones, const char *key)
{
    for (size_t i = 0; i < zones->running.count; i++) {
        Running *running = &zones->running.items[i];
        if (strcmp(running->zone->key, key) == 0 && !running->is_forsaken && !running->is_retiring)
            return running;
    }
    return NULL;
}

static Running *find_or_open(Simulation *sim, const Content *content, Berth berth)
{
    Zones *zones = &sim->zones;
    char *key = berth_key(berth);
    Running *running = find_current(zones, key);
    free(key);
    if (running)
        return running;
    sim->coverage->happenings[SEEN_INSTANCES] += berth.copy > 0;
    Zone *zone = steps_open(sim->bus, address_at(ZONES_NODE, ADDRESS_FIRST_ZONE + zones->opened++),
                            (ZoneSource){content, berth.def, sim->library, .copy = berth.copy},
                            (ZoneLimits){berth.def->safe ? CHARACTERS : PLAYERS_MAX, 2 * TICK_MS},
                            rng_next(&sim->rng), sim->now_ms);
    array_push(&zones->running, (Running){.zone = zone});
    return &zones->running.items[zones->running.count - 1];
}

static void forward_join(Simulation *sim, Pb__Join *join)
{
    const Content *content = library_borrow(sim->library);
    Berth berth = berths_choose(&sim->zones.berths, content, join);
    join->turned_away = berth.is_turned_away;
    Running *running = find_or_open(sim, content, berth);
    content_release(content);
    running->joins_sent += bus_post(sim->bus, running->zone->address,
                                    LETTER(JOIN, join, join, ADDRESS_HOST)) == POST_OK;
}

static void retire(Simulation *sim, Running *running, uint64_t joins_seen)
{
    if (!running || running->is_retiring || running->joins_sent != joins_seen)
        return;
    running->is_retiring = true;
    bus_post_stop(sim->bus, running->zone->address);
}

static void read_letter(void *context, const Pb__Letter *letter)
{
    Simulation *sim = context;
    if (letter->kind_case == PB__LETTER__KIND_JOIN)
        forward_join(sim, letter->join);
    else if (letter->kind_case == PB__LETTER__KIND_IDLE)
        retire(sim, zones_find(sim, letter->from), letter->idle);
}

void zones_step(Simulation *sim, Zone *zone)
{
    Eve eve;
    bool ticks = zone->residents.count && sim->now_ms >= zone->next_tick_ms;
    if (ticks) {
        litter_check(sim, zone);
        shares_note(zone, &eve);
    }
    uint64_t epoch = zone->saves.lease.epoch;
    bool was_paused = zone->world && zone->world->paused;
    steps_run(zone, sim->now_ms);
    if (ticks)
        shares_check(sim, zone, &eve);

    sim->coverage->happenings[SEEN_PAUSES] += zone->world->paused && !was_paused;
    if (epoch && epoch != zone->saves.lease.epoch) {
        sim->coverage->happenings[SEEN_FENCINGS]++;
        replies_excuse_zone(sim, zone->address);
    }
}

static void remove_zone(Zones *zones, size_t index)
{
    Zone *zone = zones->running.items[index].zone;
    zones->running.items[index] = zones->running.items[--zones->running.count];
    if (!find_current(zones, zone->key))
        berths_vacate(&zones->berths, zone->key);
    steps_close(zone);
}

void zones_run(Simulation *sim)
{
    Zones *zones = &sim->zones;
    mailbox_drain(zones->mailbox, read_letter, sim);
    for (size_t i = zones->running.count; i-- > 0;) {
        Zone *zone = zones->running.items[i].zone;
        zones_step(sim, zone);
        if (steps_are_over(zone)) {
            expect(sim, !zone->residents.count, "%s could not save", zone->def->key);
            deals_check_all_saved(sim, &reign_of(sim, &zone->saves.lease)->deals);
            remove_zone(zones, i);
        } else if (zones->running.items[i].is_forsaken && !zone->residents.count) {
            sockets_run(sim); /* Its last redirects go before its sockets do. */
            zones_crash(sim, i);
        }
    }
}

void zones_crash(Simulation *sim, size_t index)
{
    Address address = sim->zones.running.items[index].zone->address;
    remove_zone(&sim->zones, index);
    if (one_in(&sim->rng, 2)) {
        sockets_close_zone(sim, address);
        return;
    }
    replies_excuse_zone(sim, address);
    bus_post(sim->bus, address_at(GATEWAY_NODE, ADDRESS_GATEWAY),
             LETTER(GONE, gone, address, ADDRESS_NONE));
}

void zones_tell_all(Simulation *sim, const Pb__Letter *letter)
{
    for (size_t i = 0; i < sim->zones.running.count; i++)
        bus_post(sim->bus, sim->zones.running.items[i].zone->address, letter);
}

void zones_stop(Simulation *sim)
{
    /* Joins that are still on their way open their zones first. */
    mailbox_drain(sim->zones.mailbox, read_letter, sim);
    for (size_t i = 0; i < sim->zones.running.count; i++)
        bus_post_stop(sim->bus, sim->zones.running.items[i].zone->address);
}
