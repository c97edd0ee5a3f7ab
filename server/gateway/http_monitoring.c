#include "gateway/http_monitoring.h"

#include <sodium.h>
#include <string.h>

#include "base/log.h"
#include "base/secret.h"
#include "base/thread.h"

enum { CONNECTIONS_MAX = 8, IDLE_TIMEOUT_S = 10 };

typedef struct {
    unsigned status;
    HttpResponse *response;
} Reply;

/* Takes over the text. */
static Reply reply_with(unsigned status, const char *type, char *text)
{
    Reply reply = {status, http_uncached_response(type, text, strlen(text))};
    free(text);
    return reply;
}

HttpResult http_send_health(Exchange *exchange)
{
    json_t *faults = health_faults(exchange->config->health);
    bool ok = !json_array_size(faults);
    exchange->response.body = json_pack("{s:b, s:O*}", "ok", ok, "faults", ok ? NULL : faults);
    Reply reply = reply_with(ok ? MHD_HTTP_OK : MHD_HTTP_SERVICE_UNAVAILABLE, "application/json",
                             json_dumps(exchange->response.body, JSON_COMPACT));
    return http_send(exchange, reply.status, reply.response);
}

/* Comparing hashes gives away not even the token's length. */
static bool bears_token(struct MHD_Connection *connection, const char *token)
{
    static const char SCHEME[] = "Bearer ";
    const char *header = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Authorization");
    if (!header || strncasecmp(header, SCHEME, strlen(SCHEME)) != 0)
        return false;
    SecretHash given = secret_hash(header + strlen(SCHEME)), right = secret_hash(token);
    return sodium_memcmp(&given, &right, sizeof right) == 0;
}

static Reply refusal(unsigned status, const char *words)
{
    return reply_with(status, "text/plain", mem_format("%s\n", words));
}

static Reply reply_to_scrape(const Metrics *metrics, struct MHD_Connection *connection)
{
    if (!metrics->token || bears_token(connection, metrics->token))
        return reply_with(MHD_HTTP_OK, "text/plain; version=0.0.4; charset=utf-8",
                          metrics_text(metrics));
    Reply reply = refusal(MHD_HTTP_UNAUTHORIZED, "This needs metrics-token, as a bearer token.");
    MHD_add_response_header(reply.response, "WWW-Authenticate", "Bearer");
    return reply;
}

HttpResult http_send_metrics(Exchange *exchange)
{
    if (!exchange->config->metrics)
        return http_refuse(exchange, API_NOT_FOUND);
    Reply reply = reply_to_scrape(exchange->config->metrics, exchange->connection);
    return http_send(exchange, reply.status, reply.response);
}

/* Answering as soon as the headers are in ends the connection, so no body is ever read. */
static HttpResult on_request(void *metrics, struct MHD_Connection *connection, const char *path,
                             const char *method, const char *version, const char *bytes,
                             size_t *size, void **request_context)
{
    (void)version, (void)bytes, (void)size, (void)request_context;
    bool reads = strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0;
    Reply reply = reads && strcmp(path, "/metrics") == 0
                      ? reply_to_scrape(metrics, connection)
                      : refusal(MHD_HTTP_NOT_FOUND, "Only GET /metrics is served here.");
    HttpResult result = MHD_queue_response(connection, reply.status, reply.response);
    MHD_destroy_response(reply.response);
    return result;
}

MetricsServer *metrics_server_start(int listener, Metrics *metrics)
{
    sigset_t previous = thread_block_signals();
    /* clang-format off */
    MetricsServer *server = MHD_start_daemon(
        MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL, on_request, metrics,
        MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)CONNECTIONS_MAX,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_TIMEOUT_S,
        MHD_OPTION_END);
    /* clang-format on */
    thread_restore_signals(&previous);
    if (!server)
        log_error("cannot start the metrics' HTTP server");
    return server;
}

void metrics_server_stop(MetricsServer *server)
{
    MHD_stop_daemon(server);
}
