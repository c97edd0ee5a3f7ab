/* bus.h: how threads talk. They share nothing else that changes.
 * A letter is packed as it is posted, so it carries values and never pointers. Letters from one
 * thread to one address arrive in order. Posting never waits for the reader, and may fail.
 * Between nodes a letter may also be lost later, and then both get a `gap` before the next.
 * Threads: anyone may post; only its owner reads or closes a mailbox. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "bus/address.h"
#include "protocol/bus.pb-c.h"

typedef struct Bus Bus;
typedef struct Mailbox Mailbox;

typedef enum { POST_OK, POST_FULL, POST_NO_SUCH_ADDRESS } PostResult;

/* A letter of one kind, as in LETTER(LEAVE, leave, &seat, my_address). */
#define LETTER(KIND, field, value, sender)                                                         \
    (&(Pb__Letter){.base = PROTOBUF_C_MESSAGE_INIT(&pb__letter__descriptor),                       \
                   .from = (sender),                                                               \
                   .kind_case = PB__LETTER__KIND_##KIND,                                           \
                   .field = (value)})

#define STRAIN(LEVEL) PB__STRAIN__STRAIN_##LEVEL
#define NEWS(KIND) PB__NEWS__KIND__##KIND

Bus *bus_create(void);
/* Every mailbox is closed first. */
void bus_destroy(Bus *bus);

/* Takes the letters for other nodes. It may keep those that wake nobody until it is flushed. */
typedef struct {
    PostResult (*carry)(void *context, Address to, const Pb__Letter *letter, bool wakes);
    void (*flush)(void *context);
    void (*await_commands)(void *context, int64_t tick_ms);
    void *context;
} Carrier;

/* Makes it one node of a cluster, before any other thread uses it. */
void bus_connect(Bus *bus, Node node, Carrier carrier);
/* 0 unless it is connected. */
Node bus_node(const Bus *bus);
/* Whether the carrier has said that the store's node is gone. */
bool bus_is_home_away(const Bus *bus);
void bus_set_home_away(Bus *bus, bool is_away);

static inline Address bus_own(const Bus *bus, uint32_t box)
{
    return address_at(bus_node(bus), box);
}

PostResult bus_post(Bus *bus, Address to, const Pb__Letter *letter);
/* The same without waking the reader, for one that will look at its next tick anyway. */
PostResult bus_post_quietly(Bus *bus, Address to, const Pb__Letter *letter);
/* Even a full mailbox takes this, and the letters that tell of a cluster's losses. */
void bus_post_stop(Bus *bus, Address to);
/* Sends off the quiet letters for other nodes. Waiting for a mailbox does so too. */
void bus_flush(Bus *bus);
/* Waits a little for any commands that are on their way from other nodes, for that tick. */
void bus_await_commands(Bus *bus, int64_t tick_ms);
/* For the carrier: posts only within this process. */
PostResult bus_deliver(Bus *bus, Address to, const Pb__Letter *letter, bool wakes);

/* Reports each labelled owner that is at work or should be, with the number of calls that it has
 * missed since it last came to wait. `report` must not use the bus. */
void bus_call_roll(Bus *bus,
                   void (*report)(void *context, Address address, const char *label, int missed),
                   void *context);

enum { USUAL_MAILBOX_BYTES = 2 << 20 };

/* A mailbox refuses letters once it holds `capacity` bytes. An owner that waits in an event loop
 * passes `wake`, which posters call on their own threads; others pass NULL and use mailbox_wait. */
Mailbox *mailbox_open(Bus *bus, Address address, size_t capacity, void (*wake)(void *),
                      void *context);
void mailbox_close(Mailbox *mailbox);

/* Puts the owner, which uses mailbox_wait, on the roll. Once only. */
void mailbox_label(Mailbox *mailbox, const char *label);

/* Returns when woken, or at that steady time. */
void mailbox_wait(Mailbox *mailbox, int64_t deadline_ms);
/* Any thread. Wakes the owner without a letter. */
void mailbox_wake(Mailbox *mailbox);

/* Calls `read` with each letter posted so far. A letter lasts until that call returns. */
void mailbox_drain(Mailbox *mailbox, void (*read)(void *context, const Pb__Letter *letter),
                   void *context);
