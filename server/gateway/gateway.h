/* gateway.h: the event loop, which holds every client's socket.
 * Threads: the main one, from start to end. */
#pragma once

#include "gateway/http.h"

typedef struct Gateway Gateway;

typedef struct {
    HttpConfig http;
    Bus *bus;
    Store *store;
    int32_t players_max;
    int32_t stop_warning_s;
} GatewayConfig;

/* NULL, with the cause logged, on failure. From here on a signal waits for gateway_run. */
Gateway *gateway_start(const GatewayConfig *config);
/* Serves until SIGTERM or SIGINT, then closes every connection. SIGTERM first counts down for any
 * who are playing, which a second signal cuts short. */
void gateway_run(Gateway *gateway);
/* After gateway_run. */
void gateway_destroy(Gateway *gateway);
