#include "zone/host.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/thread.h"

enum { MAILBOX_BYTES = 2 << 20, TRIM_MS = 5000 };

typedef struct {
    Zone *zone; /* NULL while it is not running */
    Address address;
    uint64_t joins_sent;
} Slot;

struct Host {
    Bus *bus;
    Mailbox *mailbox;
    pthread_t thread;
    const Content *content;
    ZoneLimits limits;
    Slot *slots; /* by ZoneDef.id */
    Address next_address;
    bool stopping;
};

const ZoneDef *host_choose_zone(const Content *content, const Pb__Join *join)
{
    const ZoneDef *def = join->to_safety ? NULL : content_zone(content, join->zone);
    if (!def)
        def = content_zone(content, join->safe_zone);
    return def ? def : content->start_zone;
}

static void forward_join(Host *host, Pb__Join *join)
{
    const ZoneDef *def = host_choose_zone(host->content, join);
    Slot *slot = &host->slots[def->id];
    if (!slot->zone) {
        slot->address = host->next_address++;
        slot->zone = zone_start(host->bus, slot->address, host->content, def, host->limits);
    }
    if (bus_post(host->bus, slot->address, LETTER(JOIN, join, join, ADDRESS_HOST)) == POST_OK)
        slot->joins_sent++;
}

static void forward_to_all(Host *host, const Pb__Letter *letter)
{
    for (size_t id = 0; id < host->content->zone_count; id++)
        if (host->slots[id].zone)
            bus_post_quietly(host->bus, host->slots[id].address, letter);
}

/* The count shows whether a join was on its way when the zone called itself idle. */
static void retire(Host *host, Address address, uint64_t joins_seen)
{
    for (size_t id = 0; id < host->content->zone_count; id++) {
        Slot *slot = &host->slots[id];
        if (slot->zone && slot->address == address && slot->joins_sent == joins_seen) {
            bus_post_stop(host->bus, address);
            zone_finish(slot->zone);
            *slot = (Slot){0};
        }
    }
}

static void read_letter(void *context, const Pb__Letter *letter)
{
    Host *host = context;
    if (letter->kind_case == PB__LETTER__KIND_JOIN)
        forward_join(host, letter->join);
    else if (letter->kind_case == PB__LETTER__KIND_TELL ||
             letter->kind_case == PB__LETTER__KIND_STRAIN)
        forward_to_all(host, letter);
    else if (letter->kind_case == PB__LETTER__KIND_IDLE)
        retire(host, letter->from, letter->idle);
    else if (letter->kind_case == PB__LETTER__KIND_STOP)
        host->stopping = true;
}

static void *run(void *context)
{
    Host *host = context;
    /* Bursts leave the heap full of holes. A trim takes about a millisecond, so no tick does it. */
    for (int64_t trims_ms = 0; !host->stopping;) {
        if (clock_steady_ms() >= trims_ms) {
            mem_trim();
            trims_ms = clock_steady_ms() + TRIM_MS;
        }
        mailbox_wait(host->mailbox, trims_ms);
        mailbox_drain(host->mailbox, read_letter, host);
    }
    return NULL;
}

Host *host_start(Bus *bus, const Content *content, ZoneLimits limits)
{
    Host *host = mem_new(Host);
    *host = (Host){
        .bus = bus,
        .mailbox = mailbox_open(bus, ADDRESS_HOST, MAILBOX_BYTES, NULL, NULL),
        .content = content_retain(content),
        .limits = limits,
        .slots = mem_alloc(content->zone_count, sizeof(Slot)),
        .next_address = ADDRESS_FIRST_ZONE,
    };
    host->thread = thread_start("host", run, host);
    return host;
}

bool host_stop(Host *host)
{
    bus_post_stop(host->bus, ADDRESS_HOST);
    pthread_join(host->thread, NULL);

    /* All are told before any is waited for, so that their 10 s run together. */
    for (size_t id = 0; id < host->content->zone_count; id++)
        if (host->slots[id].zone)
            bus_post_stop(host->bus, host->slots[id].address);
    bool saved = true;
    for (size_t id = 0; id < host->content->zone_count; id++)
        if (host->slots[id].zone)
            saved &= zone_finish(host->slots[id].zone);

    mailbox_close(host->mailbox);
    content_release(host->content);
    free(host->slots);
    free(host);
    return saved;
}
