#include "zone/steps.h"

#include "base/clock.h"
#include "base/log.h"
#include "game/ground.h"
#include "zone/berths.h"
#include "zone/company.h"
#include "zone/deliveries.h"
#include "zone/editions.h"
#include "zone/residents.h"
#include "zone/saves.h"
#include "zone/scripting.h"
#include "zone/speech.h"
#include "zone/tidings.h"
#include "zone/views.h"

enum {
    IDLE_MS = DROP_LASTS_MS, /* so that one who has fallen can come back for its loot */
    STOP_WAIT_MS = 10000,
    STRAIN_LASTS_MS = 2000, /* unless the gateway repeats it */
};

static void create_world(Zone *zone)
{
    zone->world = game_create(zone->content, zone->def, rng_next(&zone->seeds), zone->next_tick_ms);
    game_settle(zone->world);
    scripting_start(zone);
}

/* The store has freed this zone's characters, so what has happened to them since is void. */
static void discard_world(Zone *zone, uint64_t epoch)
{
    log_warning("%s has lost its right to save, and starts again", zone->key);
    residents_dismiss_all(zone);
    scripts_destroy(zone->scripts);
    game_destroy(zone->world);
    create_world(zone);
    saves_reset(zone, epoch);
}

static void opened(Zone *zone, const Pb__Lease *lease)
{
    if (lease->epoch <= zone->saves.lease.epoch)
        return;
    if (zone->saves.lease.epoch) /* The request was sent twice, and both took effect. */
        discard_world(zone, lease->epoch);
    else
        saves_reset(zone, lease->epoch);
    scripting_restore(zone, lease->state);
}

static void note_strain(Zone *zone, Node gateway, Pb__Strain strain)
{
    if (gateway != zone->strained && strain < gateway_strain(zone))
        return;
    zone->strain = strain;
    zone->strained = gateway;
    zone->strain_lapses_ms = zone->world->now_ms + STRAIN_LASTS_MS;
}

static void read_letter(void *context, const Pb__Letter *letter)
{
    Zone *zone = context;
    switch (letter->kind_case) {
    case PB__LETTER__KIND_ORDER:
        residents_order(zone, address_node(letter->from), letter->order);
        break;
    case PB__LETTER__KIND_JOIN:
        zone->joins_seen += letter->from == bus_own(zone->bus, ADDRESS_HOST);
        residents_join(zone, letter->join);
        break;
    case PB__LETTER__KIND_LEAVE:
        residents_leave(zone, address_node(letter->from), letter->leave);
        break;
    case PB__LETTER__KIND_CLAIMED:
        residents_claimed(zone, letter->claimed);
        break;
    case PB__LETTER__KIND_TELL:
        speech_tell(zone, letter->tell);
        break;
    case PB__LETTER__KIND_BRIEFINGS:
        residents_brief(zone, letter->briefings);
        break;
    case PB__LETTER__KIND_STANDING:
        tidings_receive(zone, letter->standing);
        break;
    case PB__LETTER__KIND_OPENED:
        opened(zone, letter->opened);
        break;
    case PB__LETTER__KIND_COMMITTED:
        saves_committed(zone, letter->committed);
        break;
    case PB__LETTER__KIND_FENCED:
        if (letter->fenced->epoch == zone->saves.lease.epoch)
            discard_world(zone, 0);
        break;
    case PB__LETTER__KIND_STRAIN:
        note_strain(zone, address_node(letter->from), letter->strain);
        break;
    case PB__LETTER__KIND_GAP:
        if (letter->gap == address_node(ADDRESS_SOCIAL))
            company_ask_afresh(zone);
        residents_greet_again(zone, letter->gap);
        break;
    case PB__LETTER__KIND_GONE:
        residents_lose_gateway(zone, address_node(letter->gone));
        break;
    case PB__LETTER__KIND_STOP:
        zone->gives_up_ms = zone->world->now_ms + STOP_WAIT_MS;
        break;
    default:
        break;
    }
}

static void tick(Zone *zone)
{
    tidings_tend(zone);
    game_tick(zone->world);
    scripting_tick(zone);
    views_publish(zone);
    game_settle(zone->world);
    deliveries_add_due(zone);
    residents_tend(zone);
    saves_send(zone);
    company_tend(zone);
    editions_follow(zone);
}

/* A change of phase lengthens one tick. */
static void schedule_tick(Zone *zone)
{
    int64_t turn = gateway_strain(zone) == STRAIN(EASY) ? 0 : address_box(zone->address);
    int64_t phase_ms = clock_phase_ms() + turn * TURN_MS;
    zone->next_tick_ms += TICK_MS + (phase_ms + TICK_MS - zone->next_tick_ms % TICK_MS) % TICK_MS;
}

/* An instance ends as soon as it is empty. */
static void note_activity(Zone *zone, int64_t now_ms)
{
    zone->idles_ms = now_ms + (zone->copy ? 0 : IDLE_MS);
}

static void report_idle(Zone *zone, int64_t now_ms)
{
    if (now_ms < zone->idles_ms)
        return;
    zone->idles_ms = now_ms + (zone->copy ? RESEND_MS : IDLE_MS);
    bus_post(zone->bus, bus_own(zone->bus, ADDRESS_HOST),
             LETTER(IDLE, idle, zone->joins_seen, zone->address));
}

/* Ticks that were slept or stalled through are not made up. Nor do they count as waiting for the
 * store, which a pause of the process has stalled too. */
static void skip_missed_ticks(Zone *zone, int64_t now_ms)
{
    int64_t skipped_ms = max64(0, now_ms - zone->next_tick_ms) / TICK_MS * TICK_MS;
    zone->next_tick_ms += skipped_ms;
    zone->saves.sent_ms += skipped_ms;
    if (zone->gives_up_ms)
        zone->gives_up_ms += skipped_ms;
}

bool steps_run(Zone *zone, int64_t now_ms)
{
    /* Not sooner, so that whoever starts a zone does not wait while its map is peopled. */
    if (!zone->world)
        create_world(zone);
    skip_missed_ticks(zone, now_ms);
    game_set_time(zone->world, zone->next_tick_ms);
    if (!zone->residents.count)
        editions_follow(zone);
    mailbox_drain(zone->mailbox, read_letter, zone);

    bool ticks = zone->residents.count && now_ms >= zone->next_tick_ms;
    if (ticks) {
        tick(zone);
        schedule_tick(zone);
        note_activity(zone, now_ms);
    } else if (!zone->residents.count) {
        report_idle(zone, now_ms);
    }
    deliveries_post(zone);
    arena_reset(&zone->scratch);
    return ticks;
}

int64_t steps_due_ms(const Zone *zone)
{
    return zone->residents.count ? zone->next_tick_ms : zone->idles_ms;
}

bool steps_are_over(const Zone *zone)
{
    return zone->gives_up_ms &&
           (!zone->residents.count || zone->world->now_ms >= zone->gives_up_ms);
}

Zone *steps_open(Bus *bus, Address address, ZoneSource source, ZoneLimits limits, uint64_t seed,
                 int64_t now_ms)
{
    Zone *zone = mem_new(Zone);
    *zone = (Zone){
        .bus = bus,
        .address = address,
        .mailbox = mailbox_open(bus, address, USUAL_MAILBOX_BYTES, NULL, NULL),
        .library = source.library,
        .key = berth_key((Berth){source.def, .copy = source.copy}),
        .copy = source.copy,
        .opens_through = source.is_placed ? ADDRESS_HOST : ADDRESS_STORE,
        .content = content_retain(source.content),
        .def = source.def,
        .edition_seen = source.content->edition,
        .limits = limits,
        .seeds = rng_seeded(seed),
        .line_ids = rng_seeded(~seed),
        .next_tick_ms = now_ms - now_ms % TICK_MS,
    };
    note_activity(zone, now_ms);
    saves_reset(zone, 0);
    return zone;
}

void steps_close(Zone *zone)
{
    mailbox_close(zone->mailbox);
    residents_free(zone);
    saves_free(&zone->saves);
    if (zone->world) {
        scripts_destroy(zone->scripts);
        game_destroy(zone->world);
    }
    deliveries_free(zone);
    trails_free(&zone->trails);
    sightings_free(&zone->sightings);
    arena_free(&zone->scratch);
    arena_free(&zone->moment_scratch);
    content_release(zone->content);
    free(zone->key);
    free(zone);
}
