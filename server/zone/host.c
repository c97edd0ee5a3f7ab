#include "zone/host.h"

#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/tally.h"
#include "base/thread.h"
#include "zone/berths.h"
#include "zone/playtests.h"

enum { TRIM_MS = 5000 };

typedef struct {
    Zone *zone;
    char *key;
    Address address;
    uint64_t joins_sent;
    bool is_instance;
} Running;

struct Host {
    Bus *bus;
    Mailbox *mailbox;
    pthread_t thread;
    Library *library;
    uint32_t edition; /* of which the zones have been told */
    ZoneLimits limits;
    Tenure tenure; /* or all NULL */
    Berths berths;
    ARRAY(Running) zones;
    Playtests playtests;
    Address next_address;
    bool draining, stopping, has_lost_saves;
};

static Running *find(const Host *host, const char *key)
{
    for (size_t i = 0; i < host->zones.count; i++)
        if (strcmp(host->zones.items[i].key, key) == 0)
            return &host->zones.items[i];
    return NULL;
}

/* NULL if it may not run here. */
static Running *find_or_start(Host *host, const Content *content, Berth berth)
{
    char *key = berth_key(berth);
    Running *running = find(host, key);
    if (running || host->draining ||
        (host->tenure.take && !host->tenure.take(host->tenure.context, key))) {
        free(key);
        return running;
    }
    Address address = host->next_address++;
    ZoneSource source = {content, berth.def, host->library, berth.copy,
                         .is_placed = host->tenure.take != NULL};
    Zone *zone = zone_start(host->bus, address, source, host->limits);
    array_push(&host->zones, (Running){zone, key, address, .is_instance = berth.copy > 0});
    tally_shift(GAUGE_ZONES_RUNNING, 1);
    return &host->zones.items[host->zones.count - 1];
}

/* A join that finds no zone is dropped, and its gateway sends it again. */
static void forward_join(Host *host, Pb__Join *join)
{
    const Content *content = library_borrow(host->library);
    Berth berth = *join->berth ? berth_of_key(content, join->berth)
                               : berths_choose(&host->berths, content, join);
    join->turned_away |= berth.is_turned_away;
    /* The placer may be an edition ahead. */
    bool exists = berth.def && zone_is_instanced(berth.def) == (berth.copy > 0);
    Running *running = exists ? find_or_start(host, content, berth) : NULL;
    content_release(content);
    const Pb__Letter *letter = LETTER(JOIN, join, join, bus_own(host->bus, ADDRESS_HOST));
    if (running && bus_post(host->bus, running->address, letter) == POST_OK)
        running->joins_sent++;
}

static void forward_to_all(Host *host, const Pb__Letter *letter)
{
    for (size_t i = 0; i < host->zones.count; i++)
        bus_post_quietly(host->bus, host->zones.items[i].address, letter);
    for (size_t i = 0; i < host->playtests.running.count; i++)
        bus_post_quietly(host->bus, host->playtests.running.items[i].address, letter);
}

/* After its Stop letter. The last zone takes its place. False if it could not save. */
static bool finish(Host *host, Running *running)
{
    bool saved = zone_finish(running->zone);
    if (host->tenure.give_up)
        host->tenure.give_up(host->tenure.context, running->key);
    berths_vacate(&host->berths, running->key);
    free(running->key);
    *running = host->zones.items[--host->zones.count];
    tally_shift(GAUGE_ZONES_RUNNING, -1);
    return saved;
}

static void stop_zone(Host *host, Running *running)
{
    if (!running)
        return;
    bus_post_stop(host->bus, running->address);
    finish(host, running);
}

/* All are told before any is waited for, so that their 10 s run together. */
static bool stop_zones(Host *host, bool spares_instances)
{
    for (size_t i = 0; i < host->zones.count; i++)
        if (!spares_instances || !host->zones.items[i].is_instance)
            bus_post_stop(host->bus, host->zones.items[i].address);
    bool saved = true;
    for (size_t i = host->zones.count; i-- > 0;)
        if (!spares_instances || !host->zones.items[i].is_instance)
            saved &= finish(host, &host->zones.items[i]);
    return saved;
}

/* The count shows whether a join was on its way when the zone called itself idle. */
static void retire(Host *host, Address address, uint64_t joins_seen)
{
    for (size_t i = 0; i < host->zones.count; i++) {
        Running *running = &host->zones.items[i];
        if (running->address == address && running->joins_sent == joins_seen) {
            stop_zone(host, running);
            return;
        }
    }
}

static void wake_after_reload(Host *host)
{
    uint32_t edition = library_edition(host->library);
    Pb__Empty nothing = PB__EMPTY__INIT;
    for (size_t i = 0; edition != host->edition && i < host->zones.count; i++)
        bus_post(host->bus, host->zones.items[i].address,
                 LETTER(WAKE, wake, &nothing, ADDRESS_HOST));
    host->edition = edition;
}

static void read_letter(void *context, const Pb__Letter *letter)
{
    Host *host = context;
    switch (letter->kind_case) {
    case PB__LETTER__KIND_JOIN:
        if (letter->join->playtest)
            playtests_forward_join(&host->playtests, letter);
        else
            forward_join(host, letter->join);
        break;
    case PB__LETTER__KIND_TELL:
    case PB__LETTER__KIND_STRAIN:
    case PB__LETTER__KIND_GAP:
    case PB__LETTER__KIND_GONE:
    case PB__LETTER__KIND_BRIEFINGS: /* This and the next come this way only in a play-test. */
    case PB__LETTER__KIND_STANDING:
        forward_to_all(host, letter);
        break;
    case PB__LETTER__KIND_IDLE:
        retire(host, letter->from, letter->idle);
        playtests_end(&host->playtests, letter->from);
        break;
    case PB__LETTER__KIND_PLAYTEST:
        playtests_start(&host->playtests, host->next_address++, letter->playtest);
        break;
    case PB__LETTER__KIND_DOUBLES:
        bus_post(host->bus, playtests_address(&host->playtests, letter->doubles->number), letter);
        break;
    case PB__LETTER__KIND_EVICT:
        stop_zone(host, find(host, letter->evict));
        break;
    case PB__LETTER__KIND_DRAIN:
        host->draining = true;
        host->has_lost_saves |= !stop_zones(host, true);
        break;
    case PB__LETTER__KIND_STOP:
        host->stopping = true;
        break;
    default:
        break;
    }
}

static void report_headcounts(const Host *host)
{
    for (size_t i = 0; host->tenure.report && i < host->zones.count; i++) {
        const Running *running = &host->zones.items[i];
        host->tenure.report(host->tenure.context, running->key, zone_headcount(running->zone));
    }
}

static void *run(void *context)
{
    Host *host = context;
    /* Bursts leave the heap full of holes. A trim takes about a millisecond, so no tick does it. */
    for (int64_t trims_ms = 0; !host->stopping;) {
        if (clock_steady_ms() >= trims_ms) {
            mem_trim();
            report_headcounts(host);
            trims_ms = clock_steady_ms() + TRIM_MS;
        }
        mailbox_wait(host->mailbox, trims_ms);
        wake_after_reload(host);
        mailbox_drain(host->mailbox, read_letter, host);
    }
    return NULL;
}

static Host *start(Bus *bus, Library *library, ZoneLimits limits, size_t instances_max,
                   Tenure tenure)
{
    Host *host = mem_new(Host);
    *host = (Host){
        .bus = bus,
        .mailbox = mailbox_open(bus, bus_own(bus, ADDRESS_HOST), USUAL_MAILBOX_BYTES, NULL, NULL),
        .library = library,
        .limits = limits,
        .tenure = tenure,
        .berths.instances_max = instances_max,
        .playtests = {bus, library, .limits = limits},
        .next_address = bus_own(bus, ADDRESS_FIRST_ZONE),
    };
    mailbox_label(host->mailbox, "zones' host");
    host->thread = thread_start("host", run, host);
    return host;
}

Host *host_start(Bus *bus, Library *library, ZoneLimits limits, size_t instances_max)
{
    return start(bus, library, limits, instances_max, (Tenure){0});
}

Host *host_start_leased(Bus *bus, Library *library, ZoneLimits limits, Tenure tenure)
{
    return start(bus, library, limits, 0, tenure);
}

bool host_stop(Host *host)
{
    bus_post_stop(host->bus, bus_own(host->bus, ADDRESS_HOST));
    pthread_join(host->thread, NULL);
    playtests_end_all(&host->playtests);
    bool saved = stop_zones(host, false) && !host->has_lost_saves;

    mailbox_close(host->mailbox);
    berths_free(&host->berths);
    array_free(&host->zones);
    free(host);
    return saved;
}
