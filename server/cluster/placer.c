#include "cluster/placer.h"

#include <inttypes.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/tally.h"
#include "base/thread.h"
#include "cluster/balance.h"
#include "cluster/placements.h"

enum {
    REVIEW_MS = 500,
    /* Longer than a lease's count of players can be out of date. */
    WEIGH_MS = 7000,
    MAILBOX_BYTES = 8 << 20,
};

struct Placer {
    Bus *bus;
    Mailbox *mailbox;
    pthread_t thread;
    Library *library;
    Berths berths;
    Placements placements;
    ARRAY(Node) hosts; /* as of the last review */
    int32_t rebalance_players;
    int64_t weighs_ms;
    Node needy; /* the host to which the last weighing would have moved a zone, or 0 */
    bool has_called_roll, stopping;
};

/* One that finds no host is dropped, and its gateway sends it again. */
static void place(Placer *placer, const Pb__Letter *letter)
{
    const Content *content = library_borrow(placer->library);
    Pb__Join join = *letter->join;
    Berth berth = berths_choose(&placer->berths, content, &join);
    join.berth = berth_key(berth);
    join.turned_away = berth.is_turned_away;
    content_release(content);
    Node host = placements_choose(&placer->placements, join.berth, clock_steady_ms());
    if (host)
        bus_post(placer->bus, address_at(host, ADDRESS_HOST),
                 LETTER(JOIN, join, &join, letter->from));
    free(join.berth);
}

/* Or a host that has been replaced could take the epoch back before it has heard of that. */
static void let_open(Placer *placer, const Pb__Letter *letter)
{
    if (placements_find(&placer->placements, letter->open->zone) == address_node(letter->from))
        bus_post(placer->bus, ADDRESS_STORE, letter);
}

static void forward_to_hosts(Placer *placer, const Pb__Letter *letter)
{
    for (size_t i = 0; i < placer->hosts.count; i++)
        bus_post(placer->bus, address_at(placer->hosts.items[i], ADDRESS_HOST), letter);
    bus_post(placer->bus, bus_own(placer->bus, ADDRESS_HOST), letter);
}

static void read_letter(void *context, const Pb__Letter *letter)
{
    Placer *placer = context;
    if (letter->kind_case == PB__LETTER__KIND_STOP)
        placer->stopping = true;
    else if (letter->kind_case == PB__LETTER__KIND_JOIN && !letter->join->playtest)
        place(placer, letter);
    else if (letter->kind_case == PB__LETTER__KIND_OPEN)
        let_open(placer, letter);
    else if (letter->kind_case == PB__LETTER__KIND_TELL ||
             letter->kind_case == PB__LETTER__KIND_STRAIN)
        forward_to_hosts(placer, letter);
    else
        bus_post(placer->bus, bus_own(placer->bus, ADDRESS_HOST), letter);
    if (letter->kind_case == PB__LETTER__KIND_STRAIN)
        bus_post(placer->bus, ADDRESS_GATEWAY, letter);
}

/* Its own last pulse may never have come, and without one it would seem stuck. */
static void post_last_pulse(Bus *bus, const char *key)
{
    Pb__Pulse pulse = PB__PULSE__INIT;
    pulse.zone = mem_copy_text(key);
    pulse.copy = berth_take_copy(pulse.zone);
    bus_post(bus, ADDRESS_SOCIAL, LETTER(PULSE, pulse, &pulse, ADDRESS_HOST));
    free(pulse.zone);
}

static void hear_of_zone(void *context, const char *key, bool is_running)
{
    Placer *placer = context;
    if (is_running) {
        berths_occupy(&placer->berths, key);
        return;
    }
    berths_vacate(&placer->berths, key);
    post_last_pulse(placer->bus, key);
}

/* True if any has gone. */
static bool list_hosts(Placer *placer)
{
    Roster *roster = placer->placements.roster;
    bool has_lost_any = false;
    for (size_t i = 0; i < placer->hosts.count; i++)
        has_lost_any |= !roster_find(roster, lease_key_of_node(NODE_ZONES, placer->hosts.items[i]),
                                     &(Holder){0});
    placer->hosts.count = 0;
    Holders nodes = roster_nodes(roster);
    for (size_t i = 0; i < nodes.count; i++)
        if (nodes.items[i].role == NODE_ZONES)
            array_push(&placer->hosts, nodes.items[i].node);
    array_free(&nodes);
    return has_lost_any;
}

/* Or a dead host's characters would seem to be online until somebody entered their zones. */
static void call_roll(Placer *placer)
{
    Pb__Roll roll = PB__ROLL__INIT;
    roll.nodes = placer->hosts.items;
    roll.n_nodes = placer->hosts.count;
    bus_post(placer->bus, ADDRESS_STORE, LETTER(ROLL, roll, &roll, ADDRESS_HOST));
    placer->has_called_roll = true;
}

/* Two in a row must agree, since a zone that has just started seems empty. */
static void weigh(Placer *placer, const Holders *zones, int64_t now_ms)
{
    Holders nodes = roster_nodes(placer->placements.roster);
    Rehoming move = balance_choose(&nodes, zones, placer->rebalance_players);
    array_free(&nodes);
    Node earlier = placer->needy;
    placer->needy = move.zone ? move.to : 0;
    placer->weighs_ms = now_ms + WEIGH_MS;
    if (!move.zone || move.to != earlier)
        return;
    log_info("%s moves, with %" PRId32 " players, to node %" PRIu32 ", which has the fewest",
             move.zone->zone, move.zone->players, move.to);
    placements_move(&placer->placements, move.zone, move.to, now_ms);
    placer->needy = 0;
}

/* A host is asked at every review, since the letter may be lost. */
static void balance(Placer *placer, int64_t now_ms)
{
    Holders zones = roster_zones(placer->placements.roster);
    if (now_ms >= placer->weighs_ms && tally_figure(GAUGE_LEASE_HELD))
        weigh(placer, &zones, now_ms);
    for (size_t i = 0; i < zones.count; i++)
        if (placements_is_leaving(&placer->placements, &zones.items[i]))
            bus_post(placer->bus, address_at(zones.items[i].node, ADDRESS_HOST),
                     LETTER(EVICT, evict, zones.items[i].zone, ADDRESS_HOST));
    array_free(&zones);
}

static void review(Placer *placer, int64_t now_ms)
{
    placements_review(&placer->placements, now_ms, hear_of_zone, placer);
    if (list_hosts(placer))
        placer->has_called_roll = false;
    if (!placer->has_called_roll && roster_is_settled(placer->placements.roster))
        call_roll(placer);
    balance(placer, now_ms);
}

static void *run(void *context)
{
    Placer *placer = context;
    for (int64_t reviews_ms = 0; !placer->stopping;) {
        int64_t now_ms = clock_steady_ms();
        if (now_ms >= reviews_ms) {
            review(placer, now_ms);
            reviews_ms = now_ms + REVIEW_MS;
        }
        mailbox_wait(placer->mailbox, reviews_ms);
        mailbox_drain(placer->mailbox, read_letter, placer);
    }
    return NULL;
}

/* As if each had just been joined, so that one whose lease never shows is heard to have ended. */
static void expect_instances(Placer *placer)
{
    for (size_t i = 0; i < placer->berths.tenancies.count; i++) {
        char *key = tenancy_key(&placer->berths.tenancies.items[i]);
        placements_choose(&placer->placements, key, clock_steady_ms());
        free(key);
    }
}

Placer *placer_start(Bus *bus, Roster *roster, Library *library, Berths berths,
                     int32_t rebalance_players)
{
    Placer *placer = mem_new(Placer);
    *placer = (Placer){
        .bus = bus,
        .mailbox = mailbox_open(bus, ADDRESS_HOST, MAILBOX_BYTES, NULL, NULL),
        .library = library,
        .berths = berths,
        .rebalance_players = rebalance_players,
        .placements.roster = roster,
    };
    expect_instances(placer);
    mailbox_label(placer->mailbox, "zones' placer");
    placer->thread = thread_start("placer", run, placer);
    return placer;
}

void placer_stop(Placer *placer)
{
    bus_post_stop(placer->bus, ADDRESS_HOST);
    pthread_join(placer->thread, NULL);
    mailbox_close(placer->mailbox);
    placements_free(&placer->placements);
    berths_free(&placer->berths);
    array_free(&placer->hosts);
    free(placer);
}
