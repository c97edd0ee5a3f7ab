#include "gateway/http_connections.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "gateway/http_trust.h"
#include "gateway/tcp.h"

enum {
    SHARES = 4,
    REQUEST_SLACK_MS = 15000,
    READING_SLACK_MS = 30000,
    CROWDED_SLACK_MS = 2000,
    PAUSE_MIN_MS = 2000,
    DOWNLINK_BYTES_PER_MS = 2,
    HELD_BYTES_MAX = 64 << 20,
    UNCOUNTED_BYTES_MAX = 16 << 10, /* The limit on connections bounds these. */
};

typedef struct {
    uint64_t key;
    unsigned open;
    size_t held;
} Subscriber;

typedef struct {
    int fd;
    Subscriber *subscriber;
    bool is_proxy;
    Awaited awaited;
    int64_t earned_ms;  /* the time up to which the peer has kept pace */
    uint64_t delivered; /* the bytes for which it has been given time */
    size_t held;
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
    Ip ip = ip_of_socket(
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    uint64_t key = ip_subscriber(ip);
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
    connection->is_proxy = http_is_proxy(connections->config, ip);
    table_put(&connections->open, (uintptr_t)handle, connection);
    connections_await(connections, handle, AWAIT_REQUEST);
}

static void forget(Connections *connections, struct MHD_Connection *handle)
{
    Connection *connection = table_get(&connections->open, (uintptr_t)handle);
    connections_release(connections, handle);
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

void connections_await(Connections *connections, struct MHD_Connection *connection, Awaited awaited)
{
    Connection *open = table_get(&connections->open, (uintptr_t)connection);
    open->awaited = awaited;
    open->earned_ms = clock_steady_ms();
}

void connections_allow(Connections *connections, struct MHD_Connection *connection, int64_t more_ms)
{
    Connection *open = table_get(&connections->open, (uintptr_t)connection);
    open->earned_ms += more_ms;
}

bool connections_hold(Connections *connections, struct MHD_Connection *connection, size_t size)
{
    if (size <= UNCOUNTED_BYTES_MAX)
        return true;
    Connection *open = table_get(&connections->open, (uintptr_t)connection);
    if (!open->is_proxy && open->subscriber->held >= HELD_BYTES_MAX / SHARES)
        return false;
    if (connections->held >= HELD_BYTES_MAX) {
        connections->lacked_memory = true;
        return false;
    }
    open->held += size;
    open->subscriber->held += size;
    connections->held += size;
    return true;
}

void connections_release(Connections *connections, struct MHD_Connection *connection)
{
    Connection *open = table_get(&connections->open, (uintptr_t)connection);
    open->subscriber->held -= open->held;
    connections->held -= open->held;
    open->held = 0;
}

/* No time is saved up, or filling its own buffers would earn a peer minutes. */
static void credit_reading(Connection *connection, int64_t now_ms)
{
    uint64_t delivered = tcp_delivered(connection->fd);
    int64_t more_ms = (int64_t)(delivered - connection->delivered) / DOWNLINK_BYTES_PER_MS;
    connection->earned_ms = min64(now_ms, connection->earned_ms + more_ms);
    connection->delivered = delivered;
}

/* libmicrohttpd then sees the end of the stream, and closes the connection itself. */
static void cut_if_overdue(Connection *connection, bool is_crowded, int64_t now_ms)
{
    bool is_reading = connection->awaited == AWAIT_READING;
    if (is_reading)
        credit_reading(connection, now_ms);
    int64_t slack_ms = is_reading ? READING_SLACK_MS : REQUEST_SLACK_MS;
    if (now_ms - connection->earned_ms < (is_crowded ? CROWDED_SLACK_MS : slack_ms))
        return;
    if (is_reading)
        tcp_reset_on_close(connection->fd);
    shutdown(connection->fd, SHUT_RDWR);
}

/* A check that is long overdue shows that the daemon was paused, which is no peer's fault. */
static void excuse_pause(Connections *connections, int64_t now_ms)
{
    int64_t gap_ms = now_ms - connections->checked_ms;
    bool was_paused = gap_ms >= PAUSE_MIN_MS;
    connections->checked_ms = now_ms;
    size_t cursor = 0;
    for (Connection *open; was_paused && (open = table_next(&connections->open, &cursor));)
        if (open->earned_ms < now_ms)
            open->earned_ms = min64(now_ms, open->earned_ms + gap_ms);
}

void connections_cut_overdue(Connections *connections)
{
    int64_t now_ms = clock_steady_ms();
    excuse_pause(connections, now_ms);
    bool is_crowded = connections->lacked_memory ||
                      connections->open.count >= connections->config->connections_max;
    connections->lacked_memory = false;
    size_t cursor = 0;
    for (Connection *connection; (connection = table_next(&connections->open, &cursor));)
        if (connection->awaited != AWAIT_NOTHING)
            cut_if_overdue(connection, is_crowded, now_ms);
}

void connections_free(Connections *connections)
{
    table_free(&connections->open);
    table_free(&connections->subscribers);
}
