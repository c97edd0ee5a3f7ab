#include "cluster/membership.h"

#include <pthread.h>
#include <stdio.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/numbers.h"
#include "base/periodic.h"
#include "base/tally.h"
#include "protocol/bounds.h"

enum {
    RENEW_MS = 1000,
    LOOK_MS = 250, /* for a new edition, of which the others should hear soon */
    /* After the bucket has been away, all leases may have expired, and the living need this many
     * rounds to take theirs again. */
    ROUNDS_TO_SETTLE = 3,
    /* With neither a lease nor home, but other nodes in reach. An election takes less. */
    STRANDED_MS = 15000,
    PHASE_SLACK_MS = 1, /* Each change lengthens a tick. */
};

struct Membership {
    MembershipConfig config;
    Periodic *rounds;

    pthread_mutex_t lock; /* Held across a write, since the next needs its revision. */
    Holder holder;
    uint64_t revision; /* 0 until it has had the lease */
    Library *library;
    bool is_announced;

    /* The thread's alone. */
    int64_t renews_ms, leased_ms;
    int unbroken_rounds;
    bool has_given_up;
};

/* Under the lock. */
static Grip write_lease(Membership *membership)
{
    Holder *holder = &membership->holder;
    holder->players =
        (int32_t)tally_figure(holder->role == NODE_ZONES ? GAUGE_CHARACTERS : GAUGE_PLAYERS);
    holder->is_healthy = tally_figure(GAUGE_HEALTHY);
    if (membership->library) {
        const Content *content = library_borrow(membership->library);
        holder->packs = content_provenance(content)->packs;
        holder->built = content_provenance(content)->built;
        holder->edition = content->edition;
        content_release(content);
    }
    LeaseKey key = lease_key_of_node(holder->role, holder->node);
    Grip grip = bucket_hold(membership->config.bucket, key.text, holder, &membership->revision);
    bool is_held = grip == GRIP_KEPT || grip == GRIP_TAKEN;
    if (grip == GRIP_UNKNOWN && tally_figure(GAUGE_LEASE_HELD))
        log_warning("JetStream does not answer, so no zone can start or move");
    tally_set(GAUGE_LEASE_HELD, is_held);
    return grip;
}

Grip membership_announce(Membership *membership, NodeState state, Library *library)
{
    pthread_mutex_lock(&membership->lock);
    membership->holder.state = state;
    membership->library = library;
    Grip grip = write_lease(membership);
    membership->is_announced = membership->revision || state != NODE_STARTING;
    pthread_mutex_unlock(&membership->lock);
    return grip;
}

/* Steady clocks start when their machines do, so the beat follows the date, which NTP keeps. */
static void align_beat(int64_t slack_ms)
{
    int64_t phase_ms = (-clock_date_offset_ms() % TICK_MS + TICK_MS) % TICK_MS;
    int64_t error_ms = (phase_ms - clock_phase_ms() + TICK_MS) % TICK_MS;
    if (error_ms > slack_ms && error_ms < TICK_MS - slack_ms)
        clock_set_phase((int32_t)phase_ms);
}

/* Being connected proves little, since our server may itself be cut off from the others. Nor does
 * a lost lease, since letters still cross while JetStream elects a leader. */
static bool is_cut_off(const Membership *membership, int64_t now_ms)
{
    LastHeard heard = ferry_last_heard(membership->config.ferry);
    return now_ms - max64(membership->leased_ms, heard.from_any_ms) >= LEASE_LASTS_MS ||
           now_ms - max64(membership->leased_ms, heard.from_home_ms) >= STRANDED_MS;
}

/* If the others have by now given this node up, a gateway's players should try one of them. */
static void watch_connection(Membership *membership, int64_t now_ms)
{
    Bus *bus = membership->config.bus;
    if (tally_figure(GAUGE_LEASE_HELD))
        membership->leased_ms = now_ms;
    bool is_alone = is_cut_off(membership, now_ms);
    tally_set(GAUGE_NATS_CONNECTED, !is_alone && wire_is_connected(membership->config.wire));
    if (is_alone)
        bus_deliver(bus, bus_own(bus, ADDRESS_GATEWAY),
                    LETTER(GONE, gone, bus_own(bus, ADDRESS_NONE), ADDRESS_NONE), true);
}

static void give_up(Membership *membership, const char *reason)
{
    log_error("this node stops, since %s", reason);
    membership->has_given_up = true;
    membership->config.give_up(membership->config.context);
}

static void finish_round(Membership *membership, Grip grip)
{
    const MembershipConfig *config = &membership->config;
    membership->unbroken_rounds = grip == GRIP_KEPT ? membership->unbroken_rounds + 1 : 0;
    Trouble trouble;
    if (grip == GRIP_RIVAL) {
        give_up(membership, "another node has become home");
    } else if (wire_has_ended(config->wire, &trouble)) {
        give_up(membership, trouble.text);
    } else if (grip == GRIP_UNKNOWN) {
        bucket_mend(config->bucket);
    } else {
        zone_leases_renew(config->zones);
    }
    if (membership->unbroken_rounds >= ROUNDS_TO_SETTLE)
        roster_sweep(config->roster, config->bucket);
}

static void look(void *context)
{
    Membership *membership = context;
    int64_t now_ms = clock_steady_ms();
    watch_connection(membership, now_ms);
    pthread_mutex_lock(&membership->lock);
    bool is_kept = membership->is_announced && !membership->has_given_up;
    bool is_due = is_kept && now_ms >= membership->renews_ms;
    bool has_news = is_kept && membership->library &&
                    library_edition(membership->library) != membership->holder.edition;
    Grip grip = is_due || has_news ? write_lease(membership) : GRIP_KEPT;
    align_beat(PHASE_SLACK_MS);
    pthread_mutex_unlock(&membership->lock);
    if (!is_due)
        return;
    membership->renews_ms = now_ms + RENEW_MS;
    finish_round(membership, grip);
}

Membership *membership_start(const MembershipConfig *config, NodeRole role, const char *name)
{
    Membership *membership = mem_new(Membership);
    *membership = (Membership){*config, .holder = {bus_node(config->bus), .role = role},
                               .leased_ms = clock_steady_ms()};
    snprintf(membership->holder.name, sizeof membership->holder.name, "%s", name);
    snprintf(membership->holder.protocol, sizeof membership->holder.protocol, "%s", OUR_PROTOCOL);
    pthread_mutex_init(&membership->lock, NULL);
    align_beat(0);
    tally_set(GAUGE_NATS_CONNECTED, true);
    membership->rounds = periodic_start("leases", LOOK_MS, look, membership);
    return membership;
}

void membership_end(Membership *membership)
{
    periodic_stop(membership->rounds);
    LeaseKey key = lease_key_of_node(membership->holder.role, membership->holder.node);
    if (membership->revision)
        bucket_give_up(membership->config.bucket, key.text, membership->revision);
    pthread_mutex_destroy(&membership->lock);
    free(membership);
}
