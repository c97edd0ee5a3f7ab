/* http_routes.h: decides what answers a request, having checked its method and its Origin. */
#pragma once

#include "gateway/http_files.h"

/* Whether the request is answered as soon as its headers are in. */
bool http_is_upgrade(const Exchange *exchange);

/* Answers the request; or submits it to the API, sets exchange->submitted, and leaves the API to
 * call `api_done` with the exchange. */
HttpResult http_route(Exchange *exchange, const char *method, const WebFiles *files,
                      void (*api_done)(void *exchange));
