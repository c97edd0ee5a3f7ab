/* cluster.h: one node's part in a world that runs on several machines. docs/scaling.md is the
 * operator's guide, and docs/architecture.md has the design.
 * Threads: the main one. What fails logs its cause. */
#pragma once

#include "cluster/follower.h"
#include "cluster/placer.h"
#include "zone/host.h"

typedef struct Cluster Cluster;

/* Connects the bus, which nothing uses yet. Home also takes its lease, so there is no other.
 * NULL on failure. `settings` outlives it. */
Cluster *cluster_join(const ClusterSettings *settings, Bus *bus);
/* Nothing uses the bus any more. False if it was the cluster that had this node stop. */
bool cluster_leave(Cluster *cluster);

/* For home's ContentSources. */
const Vetting *cluster_vetting(const Cluster *cluster);
/* For home. */
Placer *cluster_start_placer(Cluster *cluster, Library *library, Berths berths);
/* For home's NodeList, on any thread. */
json_t *cluster_list_nodes(void *cluster);
/* For the others. NULL on failure. */
Follower *cluster_follow_home(Cluster *cluster, const ContentSources *packs);
/* For a zone host. */
Tenure cluster_tenure(const Cluster *cluster);

/* Tells the others that this node is ready, once all its mailboxes are open. */
void cluster_serve(Cluster *cluster, Library *library);
/* Says that the Cluster's node is leaving. A host hands over its zones, apart from instances. */
void cluster_drain(void *context);
/* Before that library closes. */
void cluster_withdraw(Cluster *cluster);
