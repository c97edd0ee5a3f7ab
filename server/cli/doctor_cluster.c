/* The doctor's checks of a node's place in its cluster. */
#include "cli/chosen_packs.h"
#include "cli/doctor.h"
#include "cli/settings_values.h"
#include "cluster/probe.h"

static void check_exposure(Doctor *doctor)
{
    const ClusterSettings *cluster = &doctor->settings->cluster;
    bool is_remote = false;
    for (size_t i = 0; i < cluster->urls.count; i++)
        is_remote |= !url_is_loopback(cluster->urls.items[i]);
    if (is_remote && !cluster->tls) {
        doctor_find(doctor, FINDING_WARNING, "without TLS, the network sees players' sessions");
        doctor_advise("give the servers certificates, and remove nats-tls = off");
    }
    if (!cluster->user && !cluster->credentials_file && !cluster->certificate_file) {
        doctor_find(doctor, FINDING_WARNING,
                    "with no login, whoever can reach NATS can act as any player");
        doctor_advise("have the servers ask for one, and set nats-user and nats-password");
    }
    doctor_check_secret(doctor, cluster->credentials_file, "it is nats-credentials");
    doctor_check_secret(doctor, cluster->key_file, "it is nats-key-file");
}

static Probe check_server(Doctor *doctor, const char *url)
{
    const ClusterSettings *cluster = &doctor->settings->cluster;
    Probe probe = probe_cluster(cluster, url);
    if (probe.outcome == PROBE_UNREACHED) {
        doctor_find(doctor, FINDING_FAULT, "cannot use %s: %s", url, probe.trouble.text);
        doctor_advise("check that it is running, any firewall, and the settings named nats-*");
    } else if (probe.outcome == PROBE_NO_JETSTREAM) {
        doctor_find(doctor, FINDING_FAULT, "JetStream does not answer at %s: %s", url,
                    probe.trouble.text);
        doctor_advise("switch jetstream on in each server, and check that most reach each other");
    } else {
        doctor_find(doctor, FINDING_OK, "%s answers%s", url, cluster->tls ? " over TLS" : "");
    }
    return probe;
}

static bool has_packs_of(const Settings *settings, const Holder *home)
{
    Arena arena = {0};
    ContentSources packs = chosen_packs_sources(settings, &arena);
    bool are_same = holder_has_packs(home, &packs);
    arena_free(&arena);
    return are_same;
}

static void check_home(Doctor *doctor, const Holder *home)
{
    const Settings *settings = doctor->settings;
    if (settings->cluster.role == NODE_HOME && !doctor->daemon_started_ms) {
        doctor_find(doctor, FINDING_FAULT, "the world %s already has a home, %s",
                    settings->cluster.world, home->name);
        doctor_advise("stop that before starting this one, or give this node another role");
    } else if (!holder_speaks_our_protocol(home)) {
        doctor_find(doctor, FINDING_FAULT, "this version speaks protocol %s, and home %s",
                    OUR_PROTOCOL, home->protocol);
        doctor_advise("stop every node, and start them all with the same version");
    } else if (!has_packs_of(settings, home)) {
        doctor_find(doctor, FINDING_FAULT, "these packs differ from those that home has loaded");
        doctor_advise("give every node the same files, and reload home if they are new");
    } else {
        doctor_find(doctor, FINDING_OK, "home is %s, with the same protocol and packs", home->name);
    }
}

void doctor_check_cluster(Doctor *doctor)
{
    const ClusterSettings *cluster = &doctor->settings->cluster;
    check_exposure(doctor);
    Probe best = {.outcome = PROBE_UNREACHED};
    for (size_t i = 0; i < cluster->urls.count; i++) {
        Probe probe = check_server(doctor, cluster->urls.items[i]);
        if (probe.outcome > best.outcome)
            best = probe;
    }
    if (best.outcome == PROBE_HOME) {
        check_home(doctor, &best.home);
    } else if (best.outcome == PROBE_NO_HOME && cluster->role != NODE_HOME) {
        doctor_find(doctor, FINDING_WARNING, "the world %s has no home running", cluster->world);
        doctor_advise("start it; or if it is running, give this node the same world");
    }
}
