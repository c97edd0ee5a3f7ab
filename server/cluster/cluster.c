#include "cluster/cluster.h"

#include <sodium.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/thread.h"
#include "cluster/ferry.h"
#include "cluster/membership.h"
#include "cluster/survey.h"

enum {
    /* Machines start in any order. */
    START_PATIENCE_MS = 60000,
    RETRY_MS = 250,
    /* A home that has crashed still has its lease for a while. */
    HOME_PATIENCE_MS = 2 * LEASE_LASTS_MS,
};

struct Cluster {
    const ClusterSettings *settings;
    char name[NODE_NAME_MAX + 1];
    Bus *bus;
    Wire *wire;
    Bucket *bucket;
    Roster *roster;
    Ferry *ferry;
    ZoneLeases *zones;
    Membership *membership;
    Sharing sharing;
    Vetting vetting;
    int64_t deadline_ms;
    atomic_bool has_given_up;
};

static void give_up(void *context)
{
    Cluster *cluster = context;
    cluster->has_given_up = true;
    kill(getpid(), SIGINT);
}

static void on_roster_change(void *cluster)
{
    ferry_review(((Cluster *)cluster)->ferry);
}

static bool connect_wire(Cluster *cluster, Trouble *trouble)
{
    cluster->wire = wire_open(cluster->settings, cluster->name, trouble);
    return cluster->wire;
}

static bool open_bucket(Cluster *cluster, Trouble *trouble)
{
    cluster->bucket = bucket_open(cluster->wire, cluster->settings->urls.count, trouble);
    return cluster->bucket;
}

/* Only home needs to know where the zones are. */
static bool read_roster(Cluster *cluster, Trouble *trouble)
{
    *trouble = (Trouble){.text = "they were not listed in time"};
    const char *prefix = cluster->settings->role == NODE_HOME ? "" : "node.";
    return bucket_watch(cluster->bucket, prefix, roster_note, cluster->roster);
}

/* The library starts its threads in these steps, and a signal may end the wait between them. */
static bool persist(Cluster *cluster, bool (*step)(Cluster *, Trouble *), const char *aim)
{
    for (bool is_first = true;; is_first = false) {
        Trouble trouble = {0};
        sigset_t previous = thread_block_signals();
        bool is_done = step(cluster, &trouble);
        thread_restore_signals(&previous);
        if (is_done)
            return true;
        if (trouble.is_lasting || clock_steady_ms() >= cluster->deadline_ms) {
            log_error("cannot %s: %s", aim, trouble.text);
            return false;
        }
        if (is_first)
            log_warning("cannot yet %s: %s", aim, trouble.text);
        clock_sleep_ms(RETRY_MS);
    }
}

static bool become_home(Cluster *cluster)
{
    int64_t gives_up_ms = clock_steady_ms() + HOME_PATIENCE_MS;
    for (;; clock_sleep_ms(RETRY_MS)) {
        Grip grip = membership_announce(cluster->membership, NODE_STARTING, NULL);
        if (grip == GRIP_TAKEN)
            return true;
        if (clock_steady_ms() < (grip == GRIP_RIVAL ? gives_up_ms : cluster->deadline_ms))
            continue;
        Holder other;
        if (grip == GRIP_RIVAL &&
            roster_find(cluster->roster, lease_key_of_node(NODE_HOME, 0), &other))
            log_error("the world %s already has a home, %s: stop that first",
                      cluster->settings->world, other.name);
        else
            log_error("cannot take home's lease, since JetStream does not answer");
        return false;
    }
}

static bool start_parts(Cluster *cluster)
{
    Node node = 1 + randombytes_uniform(INT32_MAX);
    cluster->roster = roster_create(on_roster_change, cluster);
    cluster->ferry = ferry_start(cluster->wire, cluster->roster, cluster->bus, node);
    cluster->zones = zone_leases_create(cluster->bucket, cluster->bus);
    cluster->sharing = (Sharing){cluster->wire, cluster->roster, .node = node};
    cluster->vetting = (Vetting){sharing_vet, &cluster->sharing};
    MembershipConfig config = {cluster->wire,  cluster->bucket, cluster->roster, cluster->ferry,
                               cluster->zones, cluster->bus,    give_up,         cluster};
    cluster->membership = membership_start(&config, cluster->settings->role, cluster->name);
    return persist(cluster, read_roster, "read the leases") &&
           (cluster->settings->role != NODE_HOME || become_home(cluster));
}

static void choose_name(Cluster *cluster)
{
    if (cluster->settings->name)
        snprintf(cluster->name, sizeof cluster->name, "%s", cluster->settings->name);
    else
        gethostname(cluster->name, NODE_NAME_MAX);
}

Cluster *cluster_join(const ClusterSettings *settings, Bus *bus)
{
    signal(SIGPIPE, SIG_IGN);
    Cluster *cluster = mem_new(Cluster);
    *cluster =
        (Cluster){settings, .bus = bus, .deadline_ms = clock_steady_ms() + START_PATIENCE_MS};
    choose_name(cluster);
    if (sodium_init() >= 0 && persist(cluster, connect_wire, "connect to NATS") &&
        persist(cluster, open_bucket, "open JetStream's bucket of leases") && start_parts(cluster))
        return cluster;
    cluster_leave(cluster);
    return NULL;
}

bool cluster_leave(Cluster *cluster)
{
    if (cluster->ferry) {
        ferry_stop(cluster->ferry);
        membership_end(cluster->membership);
    }
    if (cluster->bucket)
        bucket_close(cluster->bucket);
    if (cluster->ferry) {
        zone_leases_destroy(cluster->zones);
        ferry_destroy(cluster->ferry);
        roster_destroy(cluster->roster);
    }
    if (cluster->wire)
        wire_close(cluster->wire);
    bool was_willing = !cluster->has_given_up;
    free(cluster);
    return was_willing;
}

const Vetting *cluster_vetting(const Cluster *cluster)
{
    return &cluster->vetting;
}

Placer *cluster_start_placer(Cluster *cluster, Library *library, Berths berths)
{
    return placer_start(cluster->bus, cluster->roster, library, berths,
                        cluster->settings->rebalance_players);
}

json_t *cluster_list_nodes(void *cluster)
{
    return survey_nodes(((Cluster *)cluster)->roster);
}

Follower *cluster_follow_home(Cluster *cluster, const ContentSources *packs)
{
    return follower_start(&cluster->sharing, cluster->bus, packs, cluster->deadline_ms, give_up,
                          cluster);
}

Tenure cluster_tenure(const Cluster *cluster)
{
    return zone_leases_tenure(cluster->zones);
}

void cluster_serve(Cluster *cluster, Library *library)
{
    ferry_listen(cluster->ferry);
    sharing_answer(&cluster->sharing, library);
    membership_announce(cluster->membership, NODE_SERVING, library);
}

void cluster_drain(void *context)
{
    Cluster *cluster = context;
    membership_announce(cluster->membership, NODE_DRAINING, NULL);
    Pb__Empty nothing = PB__EMPTY__INIT;
    bus_post(cluster->bus, bus_own(cluster->bus, ADDRESS_HOST),
             LETTER(DRAIN, drain, &nothing, ADDRESS_NONE));
}

void cluster_withdraw(Cluster *cluster)
{
    membership_announce(cluster->membership, NODE_DRAINING, NULL);
    sharing_stop(&cluster->sharing);
}
