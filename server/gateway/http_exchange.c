#include "gateway/http_exchange.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/tally.h"
#include "gateway/http_connections.h"

#define SESSION_COOKIE "tilehold_session"
#define DEVICE_COOKIE "tilehold_device"

static const struct {
    const char *name, *value;
    bool needs_https;
} SECURITY_HEADERS[] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
     "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
     "form-action 'self'; frame-ancestors 'none'",
     false},
    {"X-Content-Type-Options", "nosniff", false},
    {"Referrer-Policy", "same-origin", false},
    {"Cross-Origin-Resource-Policy", "same-origin", false},
    {"Cross-Origin-Opener-Policy", "same-origin", true},
    {"Strict-Transport-Security", "max-age=31536000", true},
};

static const char *look_up(const Exchange *exchange, enum MHD_ValueKind kind, const char *name)
{
    const char *value = MHD_lookup_connection_value(exchange->connection, kind, name);
    return value ? value : "";
}

const char *http_header(const Exchange *exchange, const char *name)
{
    return look_up(exchange, MHD_HEADER_KIND, name);
}

static bool lists(const char *at, const char *item)
{
    for (; *(at += strspn(at, ", \t")); at += strcspn(at, ",")) {
        size_t length = strcspn(at, ",; \t");
        if (length == strlen(item) && strncasecmp(at, item, length) == 0) {
            const char *rest = at + length + strspn(at + length, "; \t");
            return strncasecmp(rest, "q=", 2) != 0 || strtod(rest + 2, NULL) > 0;
        }
    }
    return false;
}

typedef struct {
    const char *name, *item;
    bool found;
} Search;

static HttpResult search_line(void *context, enum MHD_ValueKind kind, const char *name,
                              const char *value)
{
    (void)kind;
    Search *search = context;
    search->found |= value && strcasecmp(name, search->name) == 0 && lists(value, search->item);
    return MHD_YES;
}

bool http_header_lists(const Exchange *exchange, const char *name, const char *item)
{
    Search search = {name, item, false};
    MHD_get_connection_values(exchange->connection, MHD_HEADER_KIND, search_line, &search);
    return search.found;
}

void http_read_cookies(Exchange *exchange)
{
    exchange->request.session_cookie = look_up(exchange, MHD_COOKIE_KIND, SESSION_COOKIE);
    exchange->request.device_cookie = look_up(exchange, MHD_COOKIE_KIND, DEVICE_COOKIE);
}

static HttpResult read_argument(void *context, enum MHD_ValueKind kind, const char *name,
                                const char *value)
{
    (void)kind;
    json_t **query = context;
    if (json_object_set_new(*query, name, json_string(value ? value : "")) == 0)
        return MHD_YES;
    json_decref(*query);
    *query = NULL;
    return MHD_NO;
}

void http_read_query(Exchange *exchange)
{
    exchange->request.query = json_object();
    MHD_get_connection_values(exchange->connection, MHD_GET_ARGUMENT_KIND, read_argument,
                              &exchange->request.query);
}

static bool is_https(const Exchange *exchange)
{
    const char *url = exchange->config->public_url;
    return url && strncmp(url, "https:", strlen("https:")) == 0;
}

HttpResult http_send(Exchange *exchange, unsigned status, HttpResponse *response)
{
    for (size_t i = 0; i < COUNT_OF(SECURITY_HEADERS); i++)
        if ((!SECURITY_HEADERS[i].needs_https || is_https(exchange)) &&
            !MHD_get_response_header(response, SECURITY_HEADERS[i].name))
            MHD_add_response_header(response, SECURITY_HEADERS[i].name, SECURITY_HEADERS[i].value);
    tally_add_status(status);
    HttpResult result = MHD_queue_response(exchange->connection, status, response);
    MHD_destroy_response(response);
    connections_await(exchange->connections, exchange->connection, AWAIT_READING);
    return result;
}

bool http_may_hold(Exchange *exchange, size_t size)
{
    return connections_hold(exchange->connections, exchange->connection, size);
}

HttpResponse *http_uncached_response(const char *type, void *bytes, size_t size)
{
    HttpResponse *response = MHD_create_response_from_buffer(size, bytes, MHD_RESPMEM_MUST_COPY);
    MHD_add_response_header(response, "Content-Type", type);
    MHD_add_response_header(response, "Cache-Control", "no-store");
    return response;
}

static HttpResponse *json_response(char *text)
{
    return http_uncached_response("application/json", text, strlen(text));
}

HttpResult http_refuse_with(Exchange *exchange, ApiResult result, const char *name,
                            const char *value)
{
    json_t *error = api_error_json(result);
    json_object_update(json_object_get(error, "error"), exchange->response.about);
    char *text = json_dumps(error, JSON_COMPACT);
    HttpResponse *response = json_response(text);
    free(text);
    json_decref(error);
    if (result.retry_after_s) {
        char wait_s[24];
        snprintf(wait_s, sizeof wait_s, "%" PRId64, result.retry_after_s);
        MHD_add_response_header(response, "Retry-After", wait_s);
    }
    if (name)
        MHD_add_response_header(response, name, value);
    return http_send(exchange, api_status(result.code), response);
}

HttpResult http_refuse(Exchange *exchange, ApiCode code)
{
    return http_refuse_with(exchange, api_result(code), NULL, NULL);
}

static void set_cookie(const Exchange *exchange, HttpResponse *response, const char *name,
                       const char *value, const char *path, int lifetime_s)
{
    char *cookie = mem_format("%s=%s; Max-Age=%d; Path=%s; HttpOnly; SameSite=Lax%s", name, value,
                              lifetime_s, path, is_https(exchange) ? "; Secure" : "");
    MHD_add_response_header(response, "Set-Cookie", cookie);
    free(cookie);
}

void http_write_json(Exchange *exchange)
{
    if (!exchange->json)
        exchange->json = json_dumps(exchange->response.body, JSON_COMPACT);
    /* Freeing a large one is slow too. */
    json_decref(exchange->response.body);
    exchange->response.body = NULL;
}

static HttpResult send_api_response(Exchange *exchange)
{
    const ApiResponse *answer = &exchange->response;
    if (answer->result.code)
        return http_refuse_with(exchange, answer->result, NULL, NULL);

    http_write_json(exchange);
    const char *type = answer->file_type   ? answer->file_type
                       : answer->file.size ? "image/png"
                                           : NULL;
    if (!http_may_hold(exchange, type ? answer->file.size : strlen(exchange->json)))
        return http_refuse(exchange, API_BUSY);
    HttpResponse *response =
        type ? http_uncached_response(type, answer->file.bytes, answer->file.size)
             : json_response(exchange->json);
    if (answer->cookies == COOKIES_LOG_OUT)
        set_cookie(exchange, response, SESSION_COOKIE, "", "/", 0);
    if (answer->cookies == COOKIES_LOG_IN)
        set_cookie(exchange, response, SESSION_COOKIE, answer->session.text, "/",
                   SESSION_LIFETIME_S);
    if (answer->cookies == COOKIES_LOG_IN || answer->cookies == COOKIES_RENEW_DEVICE)
        set_cookie(exchange, response, DEVICE_COOKIE, answer->device.text, "/api/",
                   DEVICE_LIFETIME_S);
    return http_send(exchange, MHD_HTTP_OK, response);
}

HttpResult http_send_api_response(Exchange *exchange)
{
    HttpResult result = send_api_response(exchange);
    http_drop_api_response(exchange); /* or a slow reader would hold it beside its copy */
    return result;
}

void http_drop_api_response(Exchange *exchange)
{
    json_decref(exchange->response.about);
    json_decref(exchange->response.body);
    buffer_free(&exchange->response.file);
    free(exchange->json);
    exchange->response.about = exchange->response.body = NULL;
    exchange->json = NULL;
}
