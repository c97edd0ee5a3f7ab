#include "gateway/http_connections.h"

#include "base/clock.h"
#include "base/memory.h"
#include "gateway/http_trust.h"

enum { REQUEST_DEADLINE_MS = 15000, SHARES = 4 };

typedef struct {
    uint64_t key;
    unsigned open;
} Subscriber;

typedef struct {
    int fd;
    Subscriber *subscriber;
    int64_t deadline_ms;
} Connection;

HttpResult connections_admit(void *context, const struct sockaddr *address, socklen_t size)
{
    (void)size;
    const Connections *connections = context;
    Ip ip = ip_of_socket(address);
    const Subscriber *subscriber = table_get(&connections->subscribers, ip_subscriber(ip));
    bool has_room = !subscriber || subscriber->open < connections->config->connections_max / SHARES;
    return has_room || http_is_proxy(connections->config, ip) ? MHD_YES : MHD_NO;
}

static void add(Connections *connections, struct MHD_Connection *handle)
{
    uint64_t key = ip_subscriber(ip_of_socket(
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr));
    Subscriber *subscriber = table_get(&connections->subscribers, key);
    if (!subscriber) {
        subscriber = mem_new(Subscriber);
        subscriber->key = key;
        table_put(&connections->subscribers, key, subscriber);
    }
    subscriber->open++;

    Connection *connection = mem_new(Connection);
    connection->fd = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    connection->subscriber = subscriber;
    table_put(&connections->open, (uintptr_t)handle, connection);
    connections_await_request(connections, handle, true);
}

static void forget(Connections *connections, struct MHD_Connection *handle)
{
    Connection *connection = table_get(&connections->open, (uintptr_t)handle);
    table_remove(&connections->open, (uintptr_t)handle);
    if (--connection->subscriber->open == 0) {
        table_remove(&connections->subscribers, connection->subscriber->key);
        free(connection->subscriber);
    }
    free(connection);
}

void connections_notice(void *context, struct MHD_Connection *connection, void **socket_context,
                        enum MHD_ConnectionNotificationCode event)
{
    (void)socket_context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED)
        add(context, connection);
    else
        forget(context, connection);
}

void connections_await_request(Connections *connections, struct MHD_Connection *connection,
                               bool awaited)
{
    Connection *open = table_get(&connections->open, (uintptr_t)connection);
    open->deadline_ms = awaited ? clock_steady_ms() + REQUEST_DEADLINE_MS : CLOCK_NEVER;
}

void connections_allow(Connections *connections, struct MHD_Connection *connection, int64_t more_ms)
{
    Connection *open = table_get(&connections->open, (uintptr_t)connection);
    if (open->deadline_ms != CLOCK_NEVER)
        open->deadline_ms += more_ms;
}

void connections_cut_overdue(Connections *connections)
{
    int64_t now_ms = clock_steady_ms();
    size_t cursor = 0;
    /* libmicrohttpd then sees the end of the stream, and closes the connection itself. */
    for (Connection *connection; (connection = table_next(&connections->open, &cursor));)
        if (connection->deadline_ms <= now_ms)
            shutdown(connection->fd, SHUT_RDWR);
}

void connections_free(Connections *connections)
{
    table_free(&connections->open);
    table_free(&connections->subscribers);
}
