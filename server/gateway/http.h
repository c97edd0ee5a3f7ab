/* http.h: libmicrohttpd on the gateway's loop. It accepts every connection, and serves the client,
 * the assets and the API; a WebSocket it checks and then hands over.
 * Threads: the loop's alone. */
#pragma once

#include <uv.h>

#include "api/api.h"
#include "gateway/health.h"
#include "gateway/link.h"
#include "gateway/metrics.h"

typedef struct Http Http;

/* A WebSocket handshake that has passed every check, and has had no answer yet. */
typedef struct {
    int fd;          /* Closed, without a shutdown, once the handover returns: duplicate it. */
    const char *key; /* Sec-WebSocket-Key: 24 characters of base64 */
    Credentials credentials;
} Upgrade;

/* False leaves the socket untouched, and the client gets a 503. */
typedef bool Handover(void *context, const Upgrade *upgrade);

/* What it points to outlives the server. */
typedef struct {
    int listener; /* The server closes it. */
    Api *api;     /* NULL unless the database is here */
    Bus *bus;     /* on which sessions are checked otherwise */
    Library *library;
    const char *web_folder;
    const char *public_url; /* an origin, as browsers write one; or NULL */
    const IpRange *proxies;
    size_t proxy_count;
    unsigned connections_max;
    Health *health;
    const Metrics *metrics; /* NULL unless they are served on this port */
    Handover *handover;     /* Without one, every upgrade gets a 503. */
    void *handover_context;
} HttpConfig;

/* NULL, with the cause logged, on failure. */
Http *http_start(uv_loop_t *loop, const HttpConfig *config);
/* Has it notice a connection that was resumed from outside its callbacks. */
void http_pump_soon(Http *http);
/* Stops the API, answers what it had in hand, and closes every connection. */
void http_stop(Http *http);
/* Once the loop has run on, and so closed the handles. */
void http_destroy(Http *http);
