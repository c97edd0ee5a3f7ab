#include "gateway/http_upgrade.h"

#include <sodium.h>
#include <string.h>

#include "gateway/http_lobby.h"
#include "gateway/http_turnstile.h"

#define VERSION "13"

static bool is_key(const char *key)
{
    uint8_t nonce[16];
    size_t size = 0;
    return sodium_base642bin(nonce, sizeof nonce, key, strlen(key), NULL, &size, NULL,
                             sodium_base64_VARIANT_ORIGINAL) == 0 &&
           size == sizeof nonce;
}

/* False unless it is absent or a number that one could have. */
static bool read_playtest(const Exchange *exchange, uint32_t *playtest)
{
    const char *text =
        MHD_lookup_connection_value(exchange->connection, MHD_GET_ARGUMENT_KIND, "playtest");
    char *end = NULL;
    long long number = text ? strtoll(text, &end, 10) : 0;
    *playtest = (uint32_t)number;
    return !text || (!*end && number > 0 && number <= INT32_MAX);
}

/* The session may end during the wait at the turnstile. With home elsewhere, the link asks again.
 */
static ApiResult check_session(const Exchange *exchange, Credentials *credentials)
{
    Api *api = exchange->config->api;
    const char *cookie = exchange->request.session_cookie;
    if (api)
        return (exchange->queued ? api_find_session : api_admit_socket)(api, cookie,
                                                                        &credentials->session);
    credentials->session = exchange->admission.session;
    credentials->connection = exchange->admission.connection;
    return exchange->admission.result;
}

HttpResult http_upgrade(Exchange *exchange)
{
    const HttpConfig *config = exchange->config;
    Upgrade upgrade = {
        .fd = MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CONNECTION_FD)
                  ->connect_fd,
        .key = http_header(exchange, "Sec-WebSocket-Key"),
    };
    if (!http_header_lists(exchange, "Upgrade", "websocket") ||
        !http_header_lists(exchange, "Connection", "upgrade") ||
        !http_header_lists(exchange, "Sec-WebSocket-Version", VERSION) || !is_key(upgrade.key))
        return http_refuse_with(exchange, api_result(API_UPGRADE_REQUIRED), "Sec-WebSocket-Version",
                                VERSION);
    if (!read_playtest(exchange, &upgrade.credentials.playtest))
        return http_refuse_with(exchange, api_fault(API_BAD_REQUEST, "playtest"), NULL, NULL);

    if (!config->handover)
        return http_refuse(exchange, API_BUSY);

    /* Only a session earns a place in the queue. */
    if (!config->api && !lobby_ask(exchange->lobby, exchange))
        return MHD_YES;
    ApiResult result = check_session(exchange, &upgrade.credentials);
    if (result.code)
        return http_refuse_with(exchange, result, NULL, NULL);
    if (!exchange->queued && !turnstile_pass(exchange->turnstile, exchange))
        return MHD_YES;
    if (!config->handover(config->handover_context, &upgrade))
        return http_refuse(exchange, API_BUSY);
    /* With no response queued, and MHD_USE_TURBO, this closes only libmicrohttpd's descriptor. */
    return MHD_NO;
}
