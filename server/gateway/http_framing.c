#include "gateway/http_framing.h"

#include <strings.h>

typedef struct {
    int lengths, hosts, origins;
} Tally;

size_t framing_unescape(void *unused, struct MHD_Connection *connection, char *text)
{
    (void)unused, (void)connection;
    size_t size = MHD_http_unescape(text);
    for (size_t i = 0; i < size; i++)
        if (!text[i])
            text[i] = '\xff';
    return size;
}

static HttpResult count_header(void *context, enum MHD_ValueKind kind, const char *name,
                               const char *value)
{
    (void)kind, (void)value;
    Tally *tally = context;
    tally->lengths +=
        strcasecmp(name, "Content-Length") == 0 || strcasecmp(name, "Transfer-Encoding") == 0;
    tally->hosts += strcasecmp(name, "Host") == 0;
    tally->origins += strcasecmp(name, "Origin") == 0;
    return MHD_YES;
}

bool framing_is_ambiguous(const Exchange *exchange)
{
    Tally tally = {0};
    MHD_get_connection_values(exchange->connection, MHD_HEADER_KIND, count_header, &tally);
    return tally.lengths > 1 || tally.hosts > 1 || tally.origins > 1;
}
