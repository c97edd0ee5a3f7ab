/* daemon.h: what the files of `serve` share. Each of their functions brings up one layer, calls the
 * next, and takes its own down again, so things stop in the reverse of the order in which they
 * started. Each returns whether all went well. */
#pragma once

#include "api/api.h"
#include "cli/descriptors.h"
#include "cli/listener.h"
#include "cluster/cluster.h"
#include "gateway/metrics.h"

/* What this node's role does not need stays NULL. */
typedef struct {
    const Settings *settings;
    DescriptorBudget budget;
    int state_claim;
    Bus *bus;
    Cluster *cluster;
    Library *library;
    Store *store;
    Social *social;
    Listener listener;
    Api *api;
    const Metrics *public_metrics; /* NULL unless they share the game's port */
} Daemon;

/* The content, the store and the world, for a single daemon or for home. Then the next. */
bool daemon_run_state(Daemon *daemon);
/* The metrics, the API and the event loop, until a signal. */
bool daemon_run_ports(Daemon *daemon);
