/* http_connections.h: keeps any one client from holding the server's connections or its memory. An
 * address may have a quarter of each, unless it is a trusted proxy. A peer must keep pace in
 * sending its request and in reading the answer, and more closely while there is no room for
 * others. libmicrohttpd's own timeout would let a trickle last for days.
 * Threads: the loop's alone. */
#pragma once

#include "base/table.h"
#include "gateway/http_exchange.h"

struct Connections {
    const HttpConfig *config;
    Table open;         /* by the address of libmicrohttpd's connection */
    Table subscribers;  /* what each has */
    size_t held;        /* bytes of responses */
    bool lacked_memory; /* since the overdue were last cut */
    int64_t checked_ms; /* when that was */
};

typedef enum { AWAIT_NOTHING, AWAIT_REQUEST, AWAIT_READING } Awaited;

/* libmicrohttpd's callbacks. `context` is the Connections. */
HttpResult connections_admit(void *context, const struct sockaddr *address, socklen_t size);
void connections_notice(void *context, struct MHD_Connection *connection, void **socket_context,
                        enum MHD_ConnectionNotificationCode event);

/* Starts the peer's time afresh, or stops it while the next move is ours. */
void connections_await(Connections *connections, struct MHD_Connection *connection,
                       Awaited awaited);
/* Gives more time for the request. */
void connections_allow(Connections *connections, struct MHD_Connection *connection,
                       int64_t more_ms);
/* Counts a response's memory until it is released. False if there is no room for it. */
bool connections_hold(Connections *connections, struct MHD_Connection *connection, size_t size);
void connections_release(Connections *connections, struct MHD_Connection *connection);
/* Call it every second. */
void connections_cut_overdue(Connections *connections);
/* Once all are closed. */
void connections_free(Connections *connections);
