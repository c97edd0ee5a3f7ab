/* The ferry's way out. */
#include "base/clock.h"
#include "base/tally.h"
#include "bus/letter.h"
#include "cluster/ferry_state.h"
#include "protocol/message.h"

enum {
    WAITING_BYTES_MAX = 16 << 20,
    /* A quiet channel gets an empty crossing, or the loss of its last would never show. */
    QUIET_MAX_MS = 1000,
};

void ferry_wake(Ferry *ferry)
{
    ferry->is_wanted = true;
    pthread_cond_signal(&ferry->wanted);
}

/* Bundles merge when they are joined end to end. */
static PostResult load(Ferry *ferry, Peer *peer, Pb__Envelope envelope)
{
    if (!peer || !peer->is_present)
        return POST_NO_SUCH_ADDRESS;
    if (peer->waiting.size >= WAITING_BYTES_MAX)
        return POST_FULL;
    Pb__Bundle bundle = PB__BUNDLE__INIT;
    bundle.envelopes = (Pb__Envelope *[]){&envelope};
    bundle.n_envelopes = 1;
    message_append(&peer->waiting, &bundle.base);
    ferry->has_letters = true;
    return POST_OK;
}

static PostResult load_for_each_gateway(Ferry *ferry, Pb__Envelope envelope)
{
    PostResult result = POST_OK;
    for (size_t i = 0; i < ferry->peers.count; i++) {
        Peer *peer = ferry->peers.items[i];
        envelope.to = address_at(peer->node, ADDRESS_GATEWAY);
        if (peer->role == NODE_GATEWAY && load(ferry, peer, envelope) == POST_FULL)
            result = POST_FULL;
    }
    return result;
}

static PostResult carry(void *context, Address to, const Pb__Letter *letter, bool wakes)
{
    Ferry *ferry = context;
    NarrowLetter room;
    Pb__Envelope envelope = PB__ENVELOPE__INIT;
    envelope.to = to;
    envelope.wakes = wakes;
    envelope.letter = letter_narrow(letter, &room);
    pthread_mutex_lock(&ferry->lock);
    Peer *peer = address_node(to) ? table_get(&ferry->by_node, address_node(to)) : ferry->home;
    PostResult result = to == ADDRESS_GATEWAY ? load_for_each_gateway(ferry, envelope)
                                              : load(ferry, peer, envelope);
    if (wakes && ferry->has_letters)
        ferry_wake(ferry);
    pthread_mutex_unlock(&ferry->lock);
    return result;
}

static void flush(void *context)
{
    Ferry *ferry = context;
    pthread_mutex_lock(&ferry->lock);
    if (ferry->has_letters)
        ferry_wake(ferry);
    pthread_mutex_unlock(&ferry->lock);
}

Carrier ferry_carrier(Ferry *ferry)
{
    return (Carrier){carry, flush, ferry_await_commands, ferry};
}

typedef struct {
    Buffer bundle, packed;
} Scratch;

static void send_bundle(Ferry *ferry, Peer *peer, uint64_t gaps, Scratch *scratch)
{
    Subject subject = wire_subject(ferry->wire, peer->node, "letters");
    size_t piece_max = wire_piece_max(ferry->wire), offset = 0;
    do {
        Pb__Crossing crossing = channel_cut(&peer->channel, &scratch->bundle, piece_max, &offset);
        crossing.from = bus_node(ferry->bus);
        crossing.gaps = gaps;
        message_append(&scratch->packed, &crossing.base);
        wire_send(ferry->wire, subject.text, scratch->packed.bytes, scratch->packed.size);
        tally_add(COUNTER_CROSSINGS);
        tally_shift(COUNTER_CROSSING_BYTES, (int64_t)scratch->packed.size);
        buffer_reset(&scratch->packed);
    } while (offset < scratch->bundle.size);
    buffer_reset(&scratch->bundle);
}

/* Under the lock, which it lets go meanwhile. */
static void send_if_due(Ferry *ferry, Peer *peer, int64_t now_ms, Scratch *scratch)
{
    bool is_quiet = peer->prompted_ms && now_ms - peer->prompted_ms >= QUIET_MAX_MS;
    if (!peer->is_present || (!peer->waiting.size && !peer->is_owed_word && !is_quiet))
        return;
    Buffer empty = scratch->bundle;
    scratch->bundle = peer->waiting;
    peer->waiting = empty;
    peer->is_owed_word = false;
    peer->prompted_ms = now_ms;
    uint64_t gaps = peer->gaps;
    pthread_mutex_unlock(&ferry->lock);
    send_bundle(ferry, peer, gaps, scratch);
    pthread_mutex_lock(&ferry->lock);
}

void *ferry_send_all(void *context)
{
    Ferry *ferry = context;
    Scratch scratch = {0};
    pthread_mutex_lock(&ferry->lock);
    for (bool is_last = false; !is_last;) {
        struct timespec deadline = clock_timespec(clock_steady_ms() + QUIET_MAX_MS / 2);
        if (!ferry->is_wanted)
            pthread_cond_timedwait(&ferry->wanted, &ferry->lock, &deadline);
        is_last = ferry->is_stopping;
        ferry->is_wanted = ferry->has_letters = false;
        int64_t now_ms = clock_steady_ms();
        for (size_t i = 0; i < ferry->peers.count; i++)
            send_if_due(ferry, ferry->peers.items[i], now_ms, &scratch);
    }
    pthread_mutex_unlock(&ferry->lock);
    buffer_free(&scratch.bundle);
    buffer_free(&scratch.packed);
    return NULL;
}
