/* http_exchange.h: one request, and the ways to answer it. Every answer has the security headers.
 * Threads: the loop's, except that the API reads `request` and writes `response` while the
 * connection is suspended. */
#pragma once

#include <microhttpd.h>

#include "gateway/http.h"

typedef enum MHD_Result HttpResult; /* MHD_NO closes the connection. */
typedef struct MHD_Response HttpResponse;

typedef struct {
    Http *http;
    const HttpConfig *config;
    struct MHD_Connection *connection;
    size_t received; /* bytes of body, whether or not they were kept */
    bool submitted;  /* to the API */
    ApiRequest request;
    ApiResponse response;
} Exchange;

/* Empty if absent. */
const char *http_header(const Exchange *exchange, const char *name);
/* Whether a header's list has this item, in any case and not with q=0. */
bool http_header_lists(const Exchange *exchange, const char *name, const char *item);
/* Fills in the cookies of exchange->request. */
void http_read_cookies(Exchange *exchange);
void http_read_query(Exchange *exchange);

/* Takes over the response. */
HttpResult http_send(Exchange *exchange, unsigned status, HttpResponse *response);
/* With one more header, unless `name` is NULL. */
HttpResult http_refuse_with(Exchange *exchange, ApiResult result, const char *name,
                            const char *value);
HttpResult http_refuse(Exchange *exchange, ApiCode code);
/* Answers with exchange->response. */
HttpResult http_send_api_response(Exchange *exchange);
