/* The ferry's peers, and its way in. */
#include <inttypes.h>
#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/tally.h"
#include "base/thread.h"
#include "cluster/ferry_state.h"
#include "protocol/message.h"

enum { COMMANDS_PATIENCE_MS = 15 };

/* Each is on some nodes only. */
static void tell_mailboxes(Bus *bus, const Pb__Letter *letter)
{
    const Address all[] = {bus_own(bus, ADDRESS_GATEWAY), bus_own(bus, ADDRESS_HOST), ADDRESS_STORE,
                           ADDRESS_SOCIAL};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        bus_deliver(bus, all[i], letter, true);
}

/* Under the landing lock, as is all that follows. The count goes up first, so that the peer hears
 * of the gap before anything that makes up for it. */
static void report_gap(Ferry *ferry, Peer *peer, bool is_ours)
{
    pthread_mutex_lock(&ferry->lock);
    peer->gaps += is_ours;
    peer->is_owed_word |= is_ours;
    ferry_wake(ferry);
    pthread_mutex_unlock(&ferry->lock);
    tally_add(COUNTER_GAPS);
    tell_mailboxes(ferry->bus, LETTER(GAP, gap, peer->node, ADDRESS_NONE));
    if (peer->role == NODE_HOME)
        tell_mailboxes(ferry->bus, LETTER(GAP, gap, address_node(ADDRESS_STORE), ADDRESS_NONE));
}

/* False if it is lost, and its sender has to be told. Whoever writes to the store writes again. */
static bool deliver(Bus *bus, const Pb__Envelope *envelope)
{
    const Pb__Letter *letter = envelope->letter;
    PostResult result = letter ? bus_deliver(bus, envelope->to, letter, envelope->wakes) : POST_OK;
    if (result == POST_NO_SUCH_ADDRESS && address_box(envelope->to) >= ADDRESS_FIRST_ZONE &&
        address_box(letter->from) == ADDRESS_GATEWAY)
        bus_post(bus, letter->from, LETTER(GONE, gone, envelope->to, ADDRESS_NONE));
    return result != POST_FULL || envelope->to == ADDRESS_STORE;
}

static void land(Ferry *ferry, Peer *peer, const Pb__Crossing *crossing)
{
    ferry->heard.from_any_ms = clock_steady_ms();
    if (peer->role == NODE_HOME)
        ferry->heard.from_home_ms = ferry->heard.from_any_ms;
    Landing landing = channel_receive(&peer->channel, crossing);
    if (landing.we_missed || landing.they_missed)
        report_gap(ferry, peer, landing.we_missed);
    const Pb__Bundle *bundle = message_unpack(&pb__bundle__descriptor, landing.bundle.data,
                                              landing.bundle.len, &ferry->arena);
    bool is_whole = bundle;
    for (size_t i = 0; is_whole && i < bundle->n_envelopes; i++)
        is_whole = deliver(ferry->bus, bundle->envelopes[i]);
    if (!is_whole)
        report_gap(ferry, peer, true);
    if (peer->role == NODE_GATEWAY && landing.bundle.len) {
        cadence_note(&peer->cadence, ferry->heard.from_any_ms);
        pthread_cond_broadcast(&ferry->landed);
    }
}

static bool awaits_any(const Ferry *ferry, int64_t tick_ms)
{
    for (size_t i = 0; i < ferry->peers.count; i++)
        if (cadence_is_overdue(&ferry->peers.items[i]->cadence, tick_ms))
            return true;
    return false;
}

void ferry_await_commands(void *context, int64_t tick_ms)
{
    Ferry *ferry = context;
    struct timespec deadline = clock_timespec(tick_ms + COMMANDS_PATIENCE_MS);
    pthread_mutex_lock(&ferry->landing_lock);
    for (int timed_out = 0; !timed_out && awaits_any(ferry, tick_ms);)
        timed_out = pthread_cond_timedwait(&ferry->landed, &ferry->landing_lock, &deadline);
    pthread_mutex_unlock(&ferry->landing_lock);
}

static void hear(void *context, natsMsg *message)
{
    Ferry *ferry = context;
    pthread_mutex_lock(&ferry->landing_lock);
    const Pb__Crossing *crossing =
        message_unpack(&pb__crossing__descriptor, (const uint8_t *)natsMsg_GetData(message),
                       (size_t)natsMsg_GetDataLength(message), &ferry->arena);
    Peer *peer = crossing ? table_get(&ferry->by_node, crossing->from) : NULL;
    if (peer && peer->is_present)
        land(ferry, peer, crossing);
    arena_reset(&ferry->arena);
    pthread_mutex_unlock(&ferry->landing_lock);
}

static void greet(Ferry *ferry, const Holder *holder)
{
    Peer *peer = table_get(&ferry->by_node, holder->node);
    if (peer && peer->is_present)
        return;
    log_info("%s is here, with the role %s, as node %" PRIu32, holder->name,
             NODE_ROLE_NAMES[holder->role], holder->node);
    /* A later home knows nothing of what we told the last. */
    bool must_catch_up = peer || (holder->role == NODE_HOME && ferry->home);
    pthread_mutex_lock(&ferry->lock);
    if (!peer) {
        peer = mem_new(Peer);
        *peer = (Peer){holder->node, .role = holder->role};
        memcpy(peer->name, holder->name, sizeof peer->name);
        array_push(&ferry->peers, peer);
        table_put(&ferry->by_node, peer->node, peer);
    }
    peer->is_present = true;
    if (peer->role == NODE_HOME)
        ferry->home = peer;
    pthread_mutex_unlock(&ferry->lock);
    if (must_catch_up)
        report_gap(ferry, peer, true);
}

static void see_off(Ferry *ferry, Peer *peer)
{
    log_warning("%s, node %" PRIu32 " with the role %s, has gone", peer->name, peer->node,
                NODE_ROLE_NAMES[peer->role]);
    pthread_mutex_lock(&ferry->lock);
    peer->is_present = false;
    buffer_free(&peer->waiting);
    pthread_mutex_unlock(&ferry->lock);
    channel_free(&peer->channel);
    tell_mailboxes(ferry->bus,
                   LETTER(GONE, gone, address_at(peer->node, ADDRESS_NONE), ADDRESS_NONE));
}

static bool takes_letters(const Holder *holder)
{
    return holder->state != NODE_STARTING && holder_speaks_our_protocol(holder);
}

static bool is_listed(const Holders *nodes, Node node)
{
    for (size_t i = 0; i < nodes->count; i++)
        if (nodes->items[i].node == node)
            return true;
    return false;
}

void ferry_review(Ferry *ferry)
{
    pthread_mutex_lock(&ferry->landing_lock);
    Holders nodes = roster_nodes(ferry->roster);
    for (size_t i = 0; i < ferry->peers.count; i++)
        if (ferry->peers.items[i]->is_present && !is_listed(&nodes, ferry->peers.items[i]->node))
            see_off(ferry, ferry->peers.items[i]);

    int64_t counts[NODE_ZONES + 1] = {0};
    for (size_t i = 0; i < nodes.count; i++) {
        const Holder *holder = &nodes.items[i];
        counts[holder->role] += takes_letters(holder);
        if (takes_letters(holder) && holder->node != bus_node(ferry->bus))
            greet(ferry, holder);
    }
    bus_set_home_away(ferry->bus, ferry->home && !ferry->home->is_present);
    tally_set(GAUGE_HOME_NODES, counts[NODE_HOME]);
    tally_set(GAUGE_GATEWAY_NODES, counts[NODE_GATEWAY]);
    tally_set(GAUGE_ZONES_NODES, counts[NODE_ZONES]);
    array_free(&nodes);
    pthread_mutex_unlock(&ferry->landing_lock);
}

Ferry *ferry_start(Wire *wire, Roster *roster, Bus *bus, Node node)
{
    Ferry *ferry = mem_new(Ferry);
    *ferry = (Ferry){wire, roster, .bus = bus};
    pthread_mutex_init(&ferry->landing_lock, NULL);
    pthread_mutex_init(&ferry->lock, NULL);
    thread_init_condition(&ferry->landed);
    thread_init_condition(&ferry->wanted);
    bus_connect(bus, node, ferry_carrier(ferry));
    ferry->thread = thread_start("ferry", ferry_send_all, ferry);
    return ferry;
}

void ferry_listen(Ferry *ferry)
{
    Subject subject = wire_subject(ferry->wire, bus_node(ferry->bus), "letters");
    ferry->ear = wire_listen(ferry->wire, subject.text, hear, ferry);
}

LastHeard ferry_last_heard(Ferry *ferry)
{
    pthread_mutex_lock(&ferry->landing_lock);
    LastHeard heard = ferry->heard;
    pthread_mutex_unlock(&ferry->landing_lock);
    return heard;
}

void ferry_stop(Ferry *ferry)
{
    wire_stop_listening(ferry->ear);
    pthread_mutex_lock(&ferry->lock);
    ferry->is_stopping = true;
    ferry_wake(ferry);
    pthread_mutex_unlock(&ferry->lock);
    pthread_join(ferry->thread, NULL);
}

void ferry_destroy(Ferry *ferry)
{
    for (size_t i = 0; i < ferry->peers.count; i++) {
        channel_free(&ferry->peers.items[i]->channel);
        buffer_free(&ferry->peers.items[i]->waiting);
        free(ferry->peers.items[i]);
    }
    array_free(&ferry->peers);
    table_free(&ferry->by_node);
    arena_free(&ferry->arena);
    pthread_cond_destroy(&ferry->wanted);
    pthread_cond_destroy(&ferry->landed);
    pthread_mutex_destroy(&ferry->lock);
    pthread_mutex_destroy(&ferry->landing_lock);
    free(ferry);
}
