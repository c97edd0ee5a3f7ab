/* gateway.h: the event loop, which holds every client's socket, and takes the signals.
 * Threads: the main one, from start to end. */
#pragma once

#include "gateway/http.h"

typedef struct Gateway Gateway;

typedef struct {
    HttpConfig http;
    Store *store;        /* NULL unless it is on this node */
    int32_t players_max; /* 0 on a node that holds no sockets */
    int32_t stop_warning_s;
    /* Unless NULL, SIGTERM calls this. A node with no sockets then gives its zones that long to
     * end. */
    void (*drain)(void *context);
    void *drain_context;
    int32_t drain_s;
} GatewayConfig;

/* NULL, with the cause logged, on failure. From here on a signal waits for gateway_run. */
Gateway *gateway_start(const GatewayConfig *config);
/* Serves until SIGTERM or SIGINT, then closes every connection. SIGTERM first counts down for any
 * who are playing, or drains, which a second signal cuts short. */
void gateway_run(Gateway *gateway);
/* After gateway_run. */
void gateway_destroy(Gateway *gateway);
