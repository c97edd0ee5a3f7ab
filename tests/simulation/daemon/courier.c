#include "daemon/courier.h"

#include "daemon/mishaps.h"
#include "protocol/message.h"
#include "simulation.h"

enum { MAILBOX_BYTES = 8 << 20, LOSES_ONE_IN = 100, REPEATS_ONE_IN = 50, SLOW_ONE_IN = 40 };

static int64_t *lane_of(Courier *courier, Address address, bool to_store)
{
    return &(to_store ? courier->to_store_ms : courier->from_store_ms)[address % LANES];
}

void courier_stall(Simulation *sim, Address address, bool to_store, int64_t for_ms)
{
    int64_t *due_ms = lane_of(&sim->courier, address, to_store);
    *due_ms = max64(*due_ms, sim->now_ms + for_ms);
}

static void queue(Simulation *sim, Address to, const Pb__Letter *letter)
{
    bool to_store = to == ADDRESS_STORE;
    Address other_end = to_store ? letter->from : to;
    int32_t delay_max_ms = mishaps_befall(sim, SLOW_ONE_IN) ? 900 : 100;
    courier_stall(sim, other_end, to_store, rng_between(&sim->rng, 0, delay_max_ms));

    Buffer packed = {0};
    message_append(&packed, &letter->base);
    Envelope envelope = {
        to, *lane_of(&sim->courier, other_end, to_store), {packed.size, packed.bytes}};
    array_push(&sim->courier.envelopes, envelope);
}

static void carry(Simulation *sim, Address to, const Pb__Letter *letter)
{
    if (mishaps_befall(sim, LOSES_ONE_IN))
        return;
    queue(sim, to, letter);
    if (mishaps_befall(sim, REPEATS_ONE_IN))
        queue(sim, to, letter);
}

static void collect(void *sim, const Pb__Letter *letter)
{
    carry(sim, ADDRESS_STORE, letter);
}

static void deliver(Simulation *sim, Envelope envelope)
{
    const Pb__Letter *letter = message_unpack(&pb__letter__descriptor, envelope.letter.data,
                                              envelope.letter.len, &sim->scratch);
    free(envelope.letter.data);
    if (envelope.to != ADDRESS_STORE) {
        bus_post(sim->bus, envelope.to, letter);
        return;
    }
    const Answers *answers = database_answer(sim, letter);
    for (size_t i = 0; i < answers->list.count; i++)
        carry(sim, answers->list.items[i].to, answers->list.items[i].letter);
}

void courier_run(Simulation *sim)
{
    Courier *courier = &sim->courier;
    mailbox_drain(courier->mailbox, collect, sim);
    size_t kept = 0;
    for (size_t i = 0; i < courier->envelopes.count; i++) {
        Envelope envelope =
            courier->envelopes.items[i]; /* a copy, as delivering adds the answers */
        if (envelope.due_ms <= sim->now_ms)
            deliver(sim, envelope);
        else
            courier->envelopes.items[kept++] = envelope;
    }
    courier->envelopes.count = kept;
}

void courier_forget(Simulation *sim)
{
    Courier *courier = &sim->courier;
    mailbox_drain(courier->mailbox, collect, sim);
    while (courier->envelopes.count)
        free(courier->envelopes.items[--courier->envelopes.count].letter.data);
}

void courier_open(Simulation *sim)
{
    sim->courier.mailbox = mailbox_open(sim->bus, ADDRESS_STORE, MAILBOX_BYTES, NULL, NULL);
}

void courier_close(Simulation *sim)
{
    courier_forget(sim);
    array_free(&sim->courier.envelopes);
    mailbox_close(sim->courier.mailbox);
}
