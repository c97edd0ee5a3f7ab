#include "cli/settings_values.h"
#include "protocol/bounds.h"

#include <ctype.h>
#include <curl/curl.h>
#include <netdb.h>
#include <string.h>

enum { COUNT_MAX = 1000000, LARGE_COUNT_MAX = 100000000, INTERVAL_S_MAX = 30 * 86400 };
enum { TOKEN_LENGTH_MIN = 16, STOP_WARNING_MAX_S = 60, DRAIN_MAX_S = 3600, LABEL_LENGTH_MAX = 48 };

/* The index of the word, in any case, in a list that ends with NULL; or -1. */
static int index_of(const char *text, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (strcasecmp(text, words[i]) == 0)
            return i;
    return -1;
}

/* -1 unless it is all digits, and at most `most`. */
static long whole_number(const char *text, long most)
{
    char *end = NULL;
    long number = strtol(text, &end, 10);
    return isdigit((unsigned char)*text) && !*end && number <= most ? number : -1;
}

const char *parse_text(const char *text, void *field, Arena *arena)
{
    *(const char **)field = arena_copy_text(arena, text);
    return NULL;
}

const char *parse_paths(const char *text, void *field, Arena *arena)
{
    array_push((Paths *)field, arena_copy_text(arena, text));
    return NULL;
}

const char *parse_switch(const char *text, void *field, Arena *arena)
{
    (void)arena;
    static const char *const WORDS[] = {"no", "yes", "false", "true", "off", "on", "0", "1", NULL};
    int index = index_of(text, WORDS);
    *(bool *)field = index % 2 == 1;
    return index < 0 ? "yes or no" : NULL;
}

const char *parse_tls_policy(const char *text, void *field, Arena *arena)
{
    (void)arena;
    static const char *const WORDS[] = {
        [TLS_AUTO] = "auto", [TLS_REQUIRED] = "required", [TLS_OFF] = "off", NULL};
    int index = index_of(text, WORDS);
    if (index < 0)
        return "auto, required or off";
    *(TlsPolicy *)field = (TlsPolicy)index;
    return NULL;
}

const char *parse_log_format(const char *text, void *field, Arena *arena)
{
    (void)arena;
    static const char *const WORDS[] = {[LOG_AS_TEXT] = "text", [LOG_AS_JSON] = "json", NULL};
    int index = index_of(text, WORDS);
    if (index < 0)
        return "text or json";
    *(LogFormat *)field = (LogFormat)index;
    return NULL;
}

const char *parse_token(const char *text, void *field, Arena *arena)
{
    size_t length = 0;
    while (isgraph((unsigned char)text[length]))
        length++;
    return text[length] || length < TOKEN_LENGTH_MIN
               ? "at least 16 ASCII characters with no spaces, as from: openssl rand -hex 16"
               : parse_text(text, field, arena);
}

const char *parse_stop_warning_s(const char *text, void *field, Arena *arena)
{
    (void)arena;
    int32_t seconds = *(int32_t *)field = (int32_t)whole_number(text, STOP_WARNING_MAX_S);
    return seconds < 0 ? "a whole number of seconds from 0 to 60" : NULL;
}

const char *parse_drain_s(const char *text, void *field, Arena *arena)
{
    (void)arena;
    int32_t seconds = *(int32_t *)field = (int32_t)whole_number(text, DRAIN_MAX_S);
    return seconds < 0 ? "a whole number of seconds from 0 to 3600" : NULL;
}

const char *parse_role(const char *text, void *field, Arena *arena)
{
    (void)arena;
    int index = index_of(text, NODE_ROLE_NAMES);
    if (index < 0)
        return "all, home, gateway or zones";
    *(NodeRole *)field = (NodeRole)index;
    return NULL;
}

/* In lower case, so that two machines' files cannot differ by that alone. */
const char *parse_label(const char *text, void *field, Arena *arena)
{
    char *label = arena_copy_text(arena, text), *end = label;
    for (; isalnum((unsigned char)*end) || *end == '-' || *end == '_'; end++)
        *end = (char)tolower(*end);
    *(const char **)field = label;
    return *end || end == label || end - label > LABEL_LENGTH_MAX
               ? "1 to 48 letters, digits, - and _"
               : NULL;
}

const char *parse_count(const char *text, void *field, Arena *arena)
{
    (void)arena;
    int32_t count = *(int32_t *)field = (int32_t)whole_number(text, COUNT_MAX);
    return count < 1 ? "a whole number from 1 to 1000000, in digits alone" : NULL;
}

const char *parse_watch_ms(const char *text, void *field, Arena *arena)
{
    (void)arena;
    int32_t ms = *(int32_t *)field = (int32_t)whole_number(text, WATCH_MS_MAX);
    return ms < 1 || ms % TICK_MS ? "50, 100, 150 or 200" : NULL;
}

const char *parse_large_count(const char *text, void *field, Arena *arena)
{
    (void)arena;
    int32_t count = *(int32_t *)field = (int32_t)whole_number(text, LARGE_COUNT_MAX);
    return count < 1 ? "a whole number from 1 to 100000000, in digits alone" : NULL;
}

const char *parse_interval(const char *text, void *field, Arena *arena)
{
    static const char *const UNITS[] = {"s", "m", "h", "d", NULL};
    static const int32_t UNIT_S[] = {1, 60, 3600, 86400};
    int32_t *seconds = field;
    *seconds = 0;
    if (strcasecmp(text, "off") == 0)
        return NULL;
    char *digits = arena_copy_text(arena, text), *ending = digits + strspn(digits, "0123456789");
    int unit = index_of(ending, UNITS);
    *ending = '\0';
    long count = unit < 0 ? -1 : whole_number(digits, INTERVAL_S_MAX / UNIT_S[unit]);
    if (count < 1)
        return "a time from 1s to 30d, such as 30m or 6h; or off";
    *seconds = (int32_t)count * UNIT_S[unit];
    return NULL;
}

const char *parse_endpoint(const char *text, void *field, Arena *arena)
{
    char *host = arena_copy_text(arena, text), *colon = strrchr(host, ':');
    bool bracketed = colon && *host == '[' && colon[-1] == ']';
    if (!colon || colon == host || whole_number(colon + 1, UINT16_MAX) < 0 ||
        (!bracketed && colon != strchr(host, ':')))
        return "HOST:PORT, such as 127.0.0.1:8080 or [::1]:8080";
    colon[bracketed ? -1 : 0] = '\0';

    struct addrinfo *found = NULL;
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    if (getaddrinfo(host + bracketed, colon + 1, &hints, &found) != 0)
        return "an address of this machine, or a name for one";
    /* For a name with both kinds, such as localhost, IPv4 is the one that every client tries. */
    const struct addrinfo *chosen = found;
    while (chosen->ai_family != AF_INET && chosen->ai_next)
        chosen = chosen->ai_next;
    memcpy(field, chosen->ai_addr, chosen->ai_addrlen);
    freeaddrinfo(found);
    return NULL;
}

const char *parse_ranges(const char *text, void *field, Arena *arena)
{
    char *items = arena_copy_text(arena, text), *rest = NULL;
    for (char *item = strtok_r(items, ", ", &rest); item; item = strtok_r(NULL, ", ", &rest)) {
        IpRange range;
        if (!ip_range_parse(item, &range))
            return "an address, or a range such as 10.0.0.0/8";
        array_push((IpRanges *)field, range);
    }
    return NULL;
}

const char *parse_email(const char *text, void *field, Arena *arena)
{
    char address[EMAIL_SIZE];
    return smtp_tidy_address(text, address) ? parse_text(address, field, arena)
                                            : "a bare address, such as game@example.org";
}

typedef struct {
    char *scheme, *user, *host, *port, *path, *query, *fragment; /* NULL if absent */
} Url;

/* All NULL if it is no URL. The port is absent when it is the scheme's own. */
static Url url_split(const char *text)
{
    Url url = {0};
    CURLU *parser = curl_url();
    if (curl_url_set(parser, CURLUPART_URL, text, CURLU_NON_SUPPORT_SCHEME) == CURLUE_OK) {
        curl_url_get(parser, CURLUPART_SCHEME, &url.scheme, 0);
        curl_url_get(parser, CURLUPART_USER, &url.user, 0);
        curl_url_get(parser, CURLUPART_HOST, &url.host, 0);
        curl_url_get(parser, CURLUPART_PORT, &url.port, CURLU_NO_DEFAULT_PORT);
        curl_url_get(parser, CURLUPART_PATH, &url.path, 0);
        curl_url_get(parser, CURLUPART_QUERY, &url.query, 0);
        curl_url_get(parser, CURLUPART_FRAGMENT, &url.fragment, 0);
    }
    curl_url_cleanup(parser);
    return url;
}

static void url_free(Url *url)
{
    char *parts[] = {url->scheme, url->user,  url->host,    url->port,
                     url->path,   url->query, url->fragment};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        curl_free(parts[i]);
}

static bool has_scheme(const Url *url, const char *plain, const char *secure)
{
    return url->scheme && url->host &&
           index_of(url->scheme, (const char *[]){plain, secure, NULL}) >= 0;
}

static const char *store_origin(const Url *url, void *field, Arena *arena)
{
    if (url->user || url->query || url->fragment || strcmp(url->path, "/") != 0)
        return "only a scheme, a host and perhaps a port: the game cannot live under a path";
    for (char *c = url->host; *c; c++) {
        if (!isascii(*c))
            return "a host in its ASCII form, which starts with xn--";
        *c = (char)tolower(*c);
    }
    char *origin = mem_format("%s://%s%s%s", url->scheme, url->host, url->port ? ":" : "",
                              url->port ? url->port : "");
    parse_text(origin, field, arena);
    free(origin);
    return NULL;
}

const char *parse_public_url(const char *text, void *field, Arena *arena)
{
    Url url = url_split(text);
    const char *expected = has_scheme(&url, "http", "https")
                               ? store_origin(&url, field, arena)
                               : "a URL such as https://game.example.org";
    url_free(&url);
    return expected;
}

const char *parse_smtp_url(const char *text, void *field, Arena *arena)
{
    Url url = url_split(text);
    const char *expected = NULL;
    if (!has_scheme(&url, "smtp", "smtps"))
        expected = "a URL such as smtp://mail.example.org:587 or smtps://mail.example.org";
    else if (url.user)
        expected = "a URL without a login, which goes in smtp-user and smtp-password";
    url_free(&url);
    return expected ? expected : parse_text(text, field, arena);
}

static const char *add_nats_url(const char *text, ClusterSettings *cluster, Arena *arena)
{
    Url url = url_split(text);
    const char *expected = NULL;
    if (!has_scheme(&url, "nats", "tls") || (url.path && *url.path && strcmp(url.path, "/") != 0))
        expected = "a URL such as nats://10.0.0.1:4222";
    else if (url.user)
        expected = "a URL without a login, which goes in nats-user and nats-password";
    else {
        char *tidy = mem_format("%s://%s:%s", url.scheme, url.host, url.port ? url.port : "4222");
        array_push(&cluster->urls, arena_copy_text(arena, tidy));
        cluster->tls |= strcmp(url.scheme, "tls") == 0;
        free(tidy);
    }
    url_free(&url);
    return expected;
}

const char *parse_nats_url(const char *text, void *field, Arena *arena)
{
    char *items = arena_copy_text(arena, text), *rest = NULL;
    const char *expected = NULL;
    for (char *item = strtok_r(items, ", ", &rest); item && !expected;
         item = strtok_r(NULL, ", ", &rest))
        expected = add_nats_url(item, field, arena);
    return expected;
}

bool url_is_loopback(const char *text)
{
    Url url = url_split(text);
    bool loopback = url.host && index_of(url.host, (const char *[]){"localhost", "127.0.0.1",
                                                                    "[::1]", NULL}) >= 0;
    url_free(&url);
    return loopback;
}
