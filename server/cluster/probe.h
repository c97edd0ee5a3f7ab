/* probe.h: looks at a cluster without joining it, and changes nothing there.
 * Threads: the main one, while nothing else uses libnats. */
#pragma once

#include "cluster/holder.h"
#include "cluster/wire.h"

typedef enum { PROBE_UNREACHED, PROBE_NO_JETSTREAM, PROBE_NO_HOME, PROBE_HOME } ProbeOutcome;

typedef struct {
    ProbeOutcome outcome;
    Trouble trouble; /* for the first two */
    Holder home;     /* for the last */
} Probe;

/* Through that one of the settings' servers. */
Probe probe_cluster(const ClusterSettings *settings, const char *url);
