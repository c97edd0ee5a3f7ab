#include "gateway/http_trust.h"

#include <string.h>

#include "base/memory.h"

bool http_is_proxy(const HttpConfig *config, Ip ip)
{
    for (size_t i = 0; i < config->proxy_count; i++)
        if (ip_range_contains(config->proxies[i], ip))
            return true;
    return false;
}

/* Some proxies add a port, as 192.0.2.1:80 or [2001:db8::1]:80. */
static bool parse_hop(char *hop, Ip *ip)
{
    if (ip_parse(hop, ip))
        return true;
    bool bracketed = *hop == '[';
    *strchrnul(hop, bracketed ? ']' : ':') = '\0';
    return ip_parse(hop + bracketed, ip);
}

typedef struct {
    const HttpConfig *config;
    Ip peer, client;
    bool named; /* by any hop so far */
} Trail;

/* Each proxy appends, so only the end of the trail is true: the client is the last hop that is not
 * one of ours. If that hop is no address, the request counts against the proxy. */
static HttpResult follow(void *context, enum MHD_ValueKind kind, const char *name,
                         const char *value)
{
    (void)kind;
    Trail *trail = context;
    if (strcasecmp(name, "X-Forwarded-For") != 0 || !value)
        return MHD_YES;
    char *hops = mem_copy_text(value), *rest = NULL;
    for (char *hop = strtok_r(hops, ", \t", &rest); hop; hop = strtok_r(NULL, ", \t", &rest)) {
        Ip ip;
        if (!parse_hop(hop, &ip))
            trail->client = trail->peer;
        else if (!trail->named || !http_is_proxy(trail->config, ip))
            trail->client = ip;
        trail->named = true;
    }
    free(hops);
    return MHD_YES;
}

Ip http_client(const Exchange *exchange)
{
    Ip peer = ip_of_socket(
        MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr);
    Trail trail = {exchange->config, peer, peer, false};
    if (http_is_proxy(exchange->config, peer))
        MHD_get_connection_values(exchange->connection, MHD_HEADER_KIND, follow, &trail);
    return trail.client;
}

bool http_origin_is_ours(const Exchange *exchange)
{
    const char *origin = http_header(exchange, "Origin");
    if (!*origin)
        return true;
    if (exchange->config->public_url)
        return strcasecmp(origin, exchange->config->public_url) == 0;
    /* Whatever the scheme, since a proxy may have ended TLS. */
    const char *host = strstr(origin, "://");
    return host && strcasecmp(host + strlen("://"), http_header(exchange, "Host")) == 0;
}
