/* http_framing.h: requests that libmicrohttpd accepts, but that a proxy in front of it could read
 * in another way.
 * Threads: the loop's alone. */
#pragma once

#include "gateway/http_exchange.h"

/* libmicrohttpd's callback for a path or a part of a query. The text that it leaves would end at a
 * "%00", so that becomes a byte which no path has, and which is not UTF-8. */
size_t framing_unescape(void *unused, struct MHD_Connection *connection, char *text);
/* Whether it gives its length, its Host or its Origin twice. libmicrohttpd would take either. */
bool framing_is_ambiguous(const Exchange *exchange);
