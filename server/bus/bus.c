#include "bus/bus.h"

#include <assert.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/table.h"
#include "base/thread.h"
#include "bus/letter.h"
#include "protocol/message.h"

struct Bus {
    pthread_rwlock_t lock; /* Held for reading throughout a post, so no mailbox closes under it. */
    Table mailboxes;
    Node node;
    Carrier carrier;
    atomic_bool is_home_away;
};

struct Mailbox {
    Bus *bus;
    Address address;
    size_t capacity;
    void (*wake)(void *);
    void *wake_context;

    pthread_mutex_t lock;
    pthread_cond_t woken_signal;
    bool woken;
    Buffer posted; /* Each letter follows its size, a uint32_t. */
    char *label;
    int64_t rests_until_ms; /* 0 while the owner is at work */
    int calls_missed;

    /* The owner's alone. */
    Buffer taken;
    Arena arena;
};

Bus *bus_create(void)
{
    Bus *bus = mem_new(Bus);
    pthread_rwlock_init(&bus->lock, NULL);
    return bus;
}

void bus_destroy(Bus *bus)
{
    assert(bus->mailboxes.count == 0);
    table_free(&bus->mailboxes);
    pthread_rwlock_destroy(&bus->lock);
    free(bus);
}

void bus_connect(Bus *bus, Node node, Carrier carrier)
{
    bus->node = node;
    bus->carrier = carrier;
}

Node bus_node(const Bus *bus)
{
    return bus->node;
}

/* Nobody repeats these, and they are few. */
static bool must_arrive(const Pb__Letter *letter)
{
    switch (letter->kind_case) {
    case PB__LETTER__KIND_STOP:
    case PB__LETTER__KIND_GAP:
    case PB__LETTER__KIND_GONE:
    case PB__LETTER__KIND_ROLL:
    case PB__LETTER__KIND_EVICT:
    case PB__LETTER__KIND_DRAIN:
        return true;
    default:
        return false;
    }
}

static PostResult append(Mailbox *mailbox, const Pb__Letter *letter)
{
    NarrowLetter room;
    const ProtobufCMessage *message = &letter_narrow(letter, &room)->base;
    uint32_t size = (uint32_t)protobuf_c_message_get_packed_size(message);
    pthread_mutex_lock(&mailbox->lock);
    /* The last letter may overshoot, so that none is too large ever to be posted. */
    bool has_room = mailbox->posted.size < mailbox->capacity || must_arrive(letter);
    if (has_room) {
        buffer_append(&mailbox->posted, &size, sizeof size);
        protobuf_c_message_pack(message, buffer_extend(&mailbox->posted, size));
    }
    pthread_mutex_unlock(&mailbox->lock);
    return has_room ? POST_OK : POST_FULL;
}

PostResult bus_deliver(Bus *bus, Address to, const Pb__Letter *letter, bool wakes)
{
    pthread_rwlock_rdlock(&bus->lock);
    Mailbox *mailbox = table_get(&bus->mailboxes, to);
    PostResult result = mailbox ? append(mailbox, letter) : POST_NO_SUCH_ADDRESS;
    if (result == POST_OK && wakes)
        mailbox_wake(mailbox);
    pthread_rwlock_unlock(&bus->lock);
    return result;
}

static PostResult post(Bus *bus, Address to, const Pb__Letter *letter, bool wakes)
{
    PostResult result = bus_deliver(bus, to, letter, wakes);
    bool is_abroad = result == POST_NO_SUCH_ADDRESS && bus->node && to != ADDRESS_NONE;
    return is_abroad ? bus->carrier.carry(bus->carrier.context, to, letter, wakes) : result;
}

bool bus_is_home_away(const Bus *bus)
{
    return bus->is_home_away;
}

void bus_set_home_away(Bus *bus, bool is_away)
{
    bus->is_home_away = is_away;
}

void bus_flush(Bus *bus)
{
    if (bus->node)
        bus->carrier.flush(bus->carrier.context);
}

void bus_await_commands(Bus *bus, int64_t tick_ms)
{
    if (bus->node)
        bus->carrier.await_commands(bus->carrier.context, tick_ms);
}

PostResult bus_post(Bus *bus, Address to, const Pb__Letter *letter)
{
    return post(bus, to, letter, true);
}

PostResult bus_post_quietly(Bus *bus, Address to, const Pb__Letter *letter)
{
    return post(bus, to, letter, false);
}

void bus_post_stop(Bus *bus, Address to)
{
    Pb__Empty nothing = PB__EMPTY__INIT;
    bus_post(bus, to, LETTER(STOP, stop, &nothing, ADDRESS_NONE));
}

void bus_call_roll(Bus *bus,
                   void (*report)(void *context, Address address, const char *label, int missed),
                   void *context)
{
    int64_t now_ms = clock_steady_ms();
    pthread_rwlock_rdlock(&bus->lock);
    size_t cursor = 0;
    for (Mailbox *mailbox; (mailbox = table_next(&bus->mailboxes, &cursor));) {
        pthread_mutex_lock(&mailbox->lock);
        if (mailbox->label && (mailbox->woken || now_ms >= mailbox->rests_until_ms))
            report(context, mailbox->address, mailbox->label, ++mailbox->calls_missed);
        pthread_mutex_unlock(&mailbox->lock);
    }
    pthread_rwlock_unlock(&bus->lock);
}

Mailbox *mailbox_open(Bus *bus, Address address, size_t capacity, void (*wake)(void *),
                      void *context)
{
    Mailbox *mailbox = mem_new(Mailbox);
    *mailbox = (Mailbox){
        .bus = bus,
        .address = address,
        .capacity = capacity,
        .wake = wake,
        .wake_context = context,
    };
    pthread_mutex_init(&mailbox->lock, NULL);
    thread_init_condition(&mailbox->woken_signal);

    pthread_rwlock_wrlock(&bus->lock);
    assert(!table_get(&bus->mailboxes, address));
    table_put(&bus->mailboxes, address, mailbox);
    pthread_rwlock_unlock(&bus->lock);
    return mailbox;
}

void mailbox_close(Mailbox *mailbox)
{
    pthread_rwlock_wrlock(&mailbox->bus->lock);
    table_remove(&mailbox->bus->mailboxes, mailbox->address);
    pthread_rwlock_unlock(&mailbox->bus->lock);

    pthread_cond_destroy(&mailbox->woken_signal);
    pthread_mutex_destroy(&mailbox->lock);
    buffer_free(&mailbox->posted);
    buffer_free(&mailbox->taken);
    arena_free(&mailbox->arena);
    free(mailbox->label);
    free(mailbox);
}

void mailbox_label(Mailbox *mailbox, const char *label)
{
    pthread_mutex_lock(&mailbox->lock);
    mailbox->label = mem_copy_text(label);
    pthread_mutex_unlock(&mailbox->lock);
}

void mailbox_wait(Mailbox *mailbox, int64_t deadline_ms)
{
    bus_flush(mailbox->bus);
    struct timespec deadline = clock_timespec(deadline_ms);
    pthread_mutex_lock(&mailbox->lock);
    mailbox->rests_until_ms = deadline_ms;
    mailbox->calls_missed = 0;
    int timed_out = 0;
    while (!mailbox->woken && !timed_out)
        timed_out = pthread_cond_timedwait(&mailbox->woken_signal, &mailbox->lock, &deadline);
    mailbox->woken = false;
    mailbox->rests_until_ms = 0;
    pthread_mutex_unlock(&mailbox->lock);
}

void mailbox_wake(Mailbox *mailbox)
{
    if (mailbox->wake) {
        mailbox->wake(mailbox->wake_context);
        return;
    }
    pthread_mutex_lock(&mailbox->lock);
    mailbox->woken = true;
    pthread_cond_signal(&mailbox->woken_signal);
    pthread_mutex_unlock(&mailbox->lock);
}

void mailbox_drain(Mailbox *mailbox, void (*read)(void *context, const Pb__Letter *letter),
                   void *context)
{
    pthread_mutex_lock(&mailbox->lock);
    Buffer bundle = mailbox->posted;
    mailbox->posted = mailbox->taken;
    pthread_mutex_unlock(&mailbox->lock);

    for (size_t at = 0; at < bundle.size;) {
        uint32_t size = 0;
        memcpy(&size, bundle.bytes + at, sizeof size);
        at += sizeof size;
        const Pb__Letter *letter =
            message_unpack(&pb__letter__descriptor, bundle.bytes + at, size, &mailbox->arena);
        /* One from another node has been repacked, which can make nonsense of unknown fields. */
        if (letter)
            read(context, letter);
        else
            log_error("a letter from another node is malformed, and has been dropped");
        arena_reset(&mailbox->arena);
        at += size;
    }
    buffer_reset(&bundle);
    mailbox->taken = bundle;
}
