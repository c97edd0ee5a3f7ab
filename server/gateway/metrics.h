/* metrics.h: the daemon's figures, in Prometheus's text format. docs/monitoring.md lists them.
 * Threads: any. It waits for no zone, and reads nothing from the database. */
#pragma once

#include "social/census.h"

/* What it points to outlives whatever serves it. */
typedef struct {
    Census *census; /* NULL, as is the next, unless the database is here */
    const char *database_path;
    const char *token; /* that a request must bear; or NULL */
    const char *role;  /* NULL unless it is a cluster's node */
    int64_t started_ms;
} Metrics;

/* The caller frees it. */
char *metrics_text(const Metrics *metrics);
