#include "cluster/probe.h"

#include <signal.h>

#include "cluster/bucket.h"

static ProbeOutcome find_home(Wire *wire, Probe *probe)
{
    Bucket *bucket = bucket_find(wire, &probe->trouble);
    if (!bucket)
        return *probe->trouble.text ? PROBE_NO_JETSTREAM : PROBE_NO_HOME;
    LeaseState state = bucket_read(bucket, lease_key_of_node(NODE_HOME, 0).text, &probe->home);
    bucket_close(bucket);
    if (state == LEASE_UNKNOWN) {
        probe->trouble = (Trouble){.text = "the leases cannot be read"};
        return PROBE_NO_JETSTREAM;
    }
    return state == LEASE_HELD && probe->home.state != NODE_STARTING ? PROBE_HOME : PROBE_NO_HOME;
}

Probe probe_cluster(const ClusterSettings *settings, const char *url)
{
    signal(SIGPIPE, SIG_IGN);
    ClusterSettings only = *settings;
    only.urls.items = &url;
    only.urls.count = 1;
    Probe probe = {.outcome = PROBE_UNREACHED};
    Wire *wire = wire_open(&only, "tilehold doctor", &probe.trouble);
    if (wire) {
        probe.outcome = find_home(wire, &probe);
        wire_close(wire);
    }
    return probe;
}
