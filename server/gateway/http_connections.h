/* http_connections.h: keeps any one client from holding the server's connections. An address may
 * have a quarter of them, unless it is a trusted proxy, and each must deliver its next request
 * whole within a deadline. libmicrohttpd's own timeout would let a trickle last for days.
 * Threads: the loop's alone. */
#pragma once

#include "base/table.h"
#include "gateway/http_exchange.h"

typedef struct {
    const HttpConfig *config;
    Table open;        /* by the address of libmicrohttpd's connection */
    Table subscribers; /* how many each has open */
} Connections;

/* libmicrohttpd's callbacks. `context` is the Connections. */
HttpResult connections_admit(void *context, const struct sockaddr *address, socklen_t size);
void connections_notice(void *context, struct MHD_Connection *connection, void **socket_context,
                        enum MHD_ConnectionNotificationCode event);

/* Starts the deadline afresh, or lifts it while the next move is ours. */
void connections_await_request(Connections *connections, struct MHD_Connection *connection,
                               bool awaited);
/* Puts off the deadline of a request that is awaited. */
void connections_allow(Connections *connections, struct MHD_Connection *connection,
                       int64_t more_ms);
void connections_cut_overdue(Connections *connections);
/* Once all are closed. */
void connections_free(Connections *connections);
