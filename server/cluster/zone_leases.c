#include "cluster/zone_leases.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "base/log.h"
#include "base/tally.h"
#include "protocol/message.h"

typedef struct {
    Holder holder;
    uint64_t revision;
} Lease;

struct ZoneLeases {
    Bucket *bucket;
    Bus *bus;
    pthread_mutex_t lock; /* Held across each write, since the next needs its revision. */
    ARRAY(Lease) held;
};

ZoneLeases *zone_leases_create(Bucket *bucket, Bus *bus)
{
    ZoneLeases *leases = mem_new(ZoneLeases);
    *leases = (ZoneLeases){bucket, .bus = bus};
    pthread_mutex_init(&leases->lock, NULL);
    return leases;
}

void zone_leases_destroy(ZoneLeases *leases)
{
    array_free(&leases->held);
    pthread_mutex_destroy(&leases->lock);
    free(leases);
}

/* If not, asking would only keep the host from the joins of its running zones. */
static bool bucket_answers(void)
{
    return tally_figure(GAUGE_LEASE_HELD);
}

static Grip hold(ZoneLeases *leases, Lease *lease)
{
    return bucket_hold(leases->bucket, lease_key_of_zone(lease->holder.zone).text, &lease->holder,
                       &lease->revision);
}

static bool take(void *context, const char *zone)
{
    ZoneLeases *leases = context;
    Lease lease = {.holder.node = bus_node(leases->bus)};
    snprintf(lease.holder.zone, sizeof lease.holder.zone, "%s", zone);
    if (!bucket_answers() || hold(leases, &lease) != GRIP_TAKEN)
        return false;
    log_info("%s now runs here", zone);
    pthread_mutex_lock(&leases->lock);
    array_push(&leases->held, lease);
    pthread_mutex_unlock(&leases->lock);
    return true;
}

/* Under the lock. */
static Lease *find(ZoneLeases *leases, const char *zone)
{
    Lease *lease = leases->held.items;
    while (strcmp(lease->holder.zone, zone) != 0)
        lease++;
    return lease;
}

static void report(void *context, const char *zone, int32_t players)
{
    ZoneLeases *leases = context;
    pthread_mutex_lock(&leases->lock);
    find(leases, zone)->holder.players = players;
    pthread_mutex_unlock(&leases->lock);
}

static void give_up(void *context, const char *zone)
{
    ZoneLeases *leases = context;
    pthread_mutex_lock(&leases->lock);
    Lease *lease = find(leases, zone);
    if (bucket_answers())
        bucket_give_up(leases->bucket, lease_key_of_zone(zone).text, lease->revision);
    *lease = leases->held.items[--leases->held.count];
    pthread_mutex_unlock(&leases->lock);
}

Tenure zone_leases_tenure(ZoneLeases *leases)
{
    return (Tenure){take, report, give_up, leases};
}

static void evict(Bus *bus, const char *zone)
{
    log_warning("%s has been placed on another node, and stops here", zone);
    bus_post(bus, bus_own(bus, ADDRESS_HOST),
             LETTER(EVICT, evict, message_text(zone), ADDRESS_NONE));
}

/* The lock is let go between them, so that the host waits for one write at most. */
void zone_leases_renew(ZoneLeases *leases)
{
    Grip grip = GRIP_KEPT;
    for (size_t i = 0; grip != GRIP_UNKNOWN; i++) {
        pthread_mutex_lock(&leases->lock);
        grip = i < leases->held.count ? hold(leases, &leases->held.items[i]) : GRIP_UNKNOWN;
        if (grip == GRIP_RIVAL)
            evict(leases->bus, leases->held.items[i].holder.zone);
        pthread_mutex_unlock(&leases->lock);
    }
}
