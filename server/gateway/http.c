#include "gateway/http.h"

#include <pthread.h>

#include "base/log.h"
#include "base/memory.h"
#include "gateway/http_bodies.h"
#include "gateway/http_connections.h"
#include "gateway/http_framing.h"
#include "gateway/http_lobby.h"
#include "gateway/http_routes.h"
#include "gateway/http_turnstile.h"
#include "gateway/tcp.h"

enum {
    CONNECTION_MEMORY_BYTES = 32 << 10, /* for its headers, and a second copy of its cookies */
    UNSENT_BYTES_MAX = 64 << 10,        /* By default, each stalled reader would get megabytes. */
    PUMP_INTERVAL_MAX_MS = 250, /* Out of descriptors, MHD accepts again only when it is run. */
    DEADLINE_INTERVAL_MS = 1000,
};

typedef ARRAY(Exchange *) Exchanges;

struct Http {
    HttpConfig config;
    WebFiles *files;
    Connections connections;
    Bodies bodies;
    Turnstile turnstile;
    Lobby lobby;
    struct MHD_Daemon *daemon;
    uv_poll_t poll;
    uv_timer_t pump_timer, deadline_timer;

    uv_async_t answers_ready;
    pthread_mutex_t lock; /* for `answered`, which the API's threads add to */
    Exchanges answered;
};

static void on_pump_timer(uv_timer_t *timer);

static void pump(Http *http)
{
    turnstile_turn(&http->turnstile);
    MHD_run(http->daemon);
    unsigned most_ms = http->turnstile.waiting.count ? TURNSTILE_CHECK_MS : PUMP_INTERVAL_MAX_MS;
    MHD_UNSIGNED_LONG_LONG wait_ms = most_ms;
    if (MHD_get_timeout(http->daemon, &wait_ms) != MHD_YES || wait_ms > most_ms)
        wait_ms = most_ms;
    /* libuv would run a timer of 0 again at once, before any other socket had its turn. */
    uv_timer_start(&http->pump_timer, on_pump_timer, wait_ms ? wait_ms : 1, 0);
}

static void on_pump_timer(uv_timer_t *timer)
{
    pump(timer->data);
}

void http_pump_soon(Http *http)
{
    uv_timer_start(&http->pump_timer, on_pump_timer, 0, 0);
}

static void on_readable(uv_poll_t *poll, int status, int events)
{
    (void)status, (void)events;
    pump(poll->data);
}

static void on_deadline_timer(uv_timer_t *timer)
{
    Http *http = timer->data;
    connections_cut_overdue(&http->connections);
    lobby_refuse_overdue(&http->lobby);
}

/* On one of the API's threads. */
static void on_api_done(void *context)
{
    Exchange *exchange = context;
    Http *http = exchange->http;
    http_write_json(exchange);
    pthread_mutex_lock(&http->lock);
    array_push(&http->answered, exchange);
    pthread_mutex_unlock(&http->lock);
    uv_async_send(&http->answers_ready);
}

static void on_answers_ready(uv_async_t *async)
{
    Http *http = async->data;
    pthread_mutex_lock(&http->lock);
    Exchanges answered = http->answered;
    http->answered = (Exchanges){0};
    pthread_mutex_unlock(&http->lock);

    for (size_t i = 0; i < answered.count; i++)
        MHD_resume_connection(answered.items[i]->connection);
    array_free(&answered);
    pump(http);
}

static HttpResult answer(Http *http, Exchange *exchange, const char *method)
{
    connections_await(&http->connections, exchange->connection, AWAIT_NOTHING);
    if (exchange->submitted)
        return http_send_api_response(exchange);
    if (bodies_is_too_large(exchange))
        return http_refuse(exchange, API_TOO_LARGE);
    HttpResult result = http_route(exchange, method, http->files, on_api_done);
    if (exchange->submitted)
        MHD_suspend_connection(exchange->connection);
    return result;
}

static HttpResult begin(Http *http, Exchange *exchange, const char *method)
{
    if (framing_is_ambiguous(exchange))
        return http_refuse(exchange, API_BAD_REQUEST);
    if (!bodies_begin(exchange))
        return http_refuse(exchange, API_TOO_LARGE);
    /* Anything else waits for the next call, since to answer in this one ends the connection. */
    return http_is_upgrade(exchange) ? answer(http, exchange, method) : MHD_YES;
}

static HttpResult receive(Http *http, Exchange *exchange, const char *bytes, size_t *size)
{
    bool goes_on = bodies_receive(&http->bodies, exchange, bytes, *size);
    *size = 0;
    return goes_on ? MHD_YES : MHD_NO;
}

/* Called for the headers, for each piece of the body, at its end, and again after a suspension. */
static HttpResult on_request(void *context, struct MHD_Connection *connection, const char *path,
                             const char *method, const char *version, const char *bytes,
                             size_t *size, void **request_context)
{
    (void)version;
    Http *http = context;
    Exchange *exchange = *request_context;
    if (exchange)
        return *size ? receive(http, exchange, bytes, size) : answer(http, exchange, method);

    exchange = *request_context = mem_new(Exchange);
    *exchange = (Exchange){
        http,       &http->config,       &http->turnstile, &http->lobby, &http->connections,
        connection, .request.path = path};
    return begin(http, exchange, method);
}

static void on_request_end(void *context, struct MHD_Connection *connection, void **request_context,
                           enum MHD_RequestTerminationCode cause)
{
    Http *http = context;
    if (cause == MHD_REQUEST_TERMINATED_COMPLETED_OK)
        connections_await(&http->connections, connection, AWAIT_REQUEST);
    connections_release(&http->connections, connection);
    Exchange *exchange = *request_context;
    if (!exchange)
        return;
    bodies_drop(&http->bodies, exchange);
    json_decref(exchange->request.query);
    http_drop_api_response(exchange);
    free(exchange);
    *request_context = NULL;
}

static struct MHD_Daemon *start_daemon(Http *http)
{
    /* Without MHD_USE_TURBO, closing a connection would also shut down a handed-over socket. */
    const unsigned flags = MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME | MHD_USE_TURBO;
    /* clang-format off */
    return MHD_start_daemon(flags, 0, connections_admit, &http->connections, on_request, http,
                            MHD_OPTION_LISTEN_SOCKET, http->config.listener,
                            MHD_OPTION_CONNECTION_LIMIT, http->config.connections_max,
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY_BYTES,
                            MHD_OPTION_UNESCAPE_CALLBACK, framing_unescape, NULL,
                            MHD_OPTION_NOTIFY_CONNECTION, connections_notice, &http->connections,
                            MHD_OPTION_NOTIFY_COMPLETED, on_request_end, http,
                            MHD_OPTION_END);
    /* clang-format on */
}

Http *http_start(uv_loop_t *loop, const HttpConfig *config)
{
    Http *http = mem_new(Http);
    http->config = *config;
    http->connections.config = &http->config;
    tcp_limit_unsent(config->listener, UNSENT_BYTES_MAX);
    turnstile_init(&http->turnstile, loop);
    http->daemon = start_daemon(http);
    if (!http->daemon) {
        log_error("cannot start the HTTP server");
        free(http);
        return NULL;
    }
    http->files = web_files_load(config->web_folder);
    pthread_mutex_init(&http->lock, NULL);

    uv_poll_init(loop, &http->poll,
                 MHD_get_daemon_info(http->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd);
    uv_timer_init(loop, &http->pump_timer);
    uv_timer_init(loop, &http->deadline_timer);
    uv_async_init(loop, &http->answers_ready, on_answers_ready);
    http->poll.data = http->pump_timer.data = http->deadline_timer.data = http;
    http->answers_ready.data = http;
    uv_poll_start(&http->poll, UV_READABLE, on_readable);
    if (!config->api)
        lobby_open(&http->lobby, loop, config->bus);
    http_pump_soon(http);
    uv_timer_start(&http->deadline_timer, on_deadline_timer, DEADLINE_INTERVAL_MS,
                   DEADLINE_INTERVAL_MS);
    return http;
}

void http_stop(Http *http)
{
    /* MHD_stop_daemon aborts if any connection is still suspended. */
    http->config.handover = NULL;
    if (http->config.api)
        api_stop(http->config.api);
    else
        lobby_close(&http->lobby);
    turnstile_remove(&http->turnstile);
    on_answers_ready(&http->answers_ready);

    uv_close((uv_handle_t *)&http->poll, NULL);
    uv_close((uv_handle_t *)&http->pump_timer, NULL);
    uv_close((uv_handle_t *)&http->deadline_timer, NULL);
    uv_close((uv_handle_t *)&http->answers_ready, NULL);
    MHD_stop_daemon(http->daemon);
}

void http_destroy(Http *http)
{
    connections_free(&http->connections);
    bodies_free(&http->bodies);
    web_files_free(http->files);
    pthread_mutex_destroy(&http->lock);
    free(http);
}
