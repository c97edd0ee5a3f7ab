/* http_trust.h: who sent a request, and from which page. */
#pragma once

#include "gateway/http_exchange.h"

bool http_is_proxy(const HttpConfig *config, Ip ip);
/* The peer or, for as long as that is a trusted proxy, whoever X-Forwarded-For says it spoke for.
 */
Ip http_client(const Exchange *exchange);
/* True with no Origin, too: only a browser can be tricked into sending someone's cookies. */
bool http_origin_is_ours(const Exchange *exchange);
