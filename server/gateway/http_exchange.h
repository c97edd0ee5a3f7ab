/* http_exchange.h: one request, and the ways to answer it. Every answer has the security headers.
 * Threads: the loop's, except that the API reads `request` and writes `response` while the
 * connection is suspended. */
#pragma once

#include <microhttpd.h>

#include "gateway/http.h"

typedef enum MHD_Result HttpResult; /* MHD_NO closes the connection. */
typedef struct MHD_Response HttpResponse;
typedef struct Connections Connections;
typedef struct Turnstile Turnstile;
typedef struct Lobby Lobby;

/* What home has said of an upgrade's session. */
typedef struct {
    uint64_t ticket; /* 0 until it has been asked */
    int64_t asked_ms;
    ApiResult result;
    Session session;
    uint64_t connection;
} Admission;

typedef struct {
    Http *http;
    const HttpConfig *config;
    Turnstile *turnstile;
    Lobby *lobby;
    Connections *connections;
    struct MHD_Connection *connection;
    size_t received;   /* bytes of body, whether or not they were kept */
    size_t upload_max; /* 0 unless its route takes a file, or as much */
    int64_t uploader;  /* the account that sends it, or 0 */
    ApiResult refusal; /* why its body was not kept, if it was not */
    bool submitted;    /* to the API */
    bool queued;       /* It is, or was, kept waiting at the turnstile. */
    Admission admission;
    ApiRequest request;
    ApiResponse response;
    char *json; /* response.body, once it is written out */
} Exchange;

/* Empty if absent. */
const char *http_header(const Exchange *exchange, const char *name);
/* Whether a header's list, on any of its lines, has this item, in any case and not with q=0. */
bool http_header_lists(const Exchange *exchange, const char *name, const char *item);
/* Fills in the cookies of exchange->request. */
void http_read_cookies(Exchange *exchange);
void http_read_query(Exchange *exchange);

/* Any thread. It copies the bytes. */
HttpResponse *http_uncached_response(const char *type, void *bytes, size_t size);
/* Takes over the response. A security header that it already has stands. */
HttpResult http_send(Exchange *exchange, unsigned status, HttpResponse *response);
/* Ask before making a response that is this request's own. If not, refuse with API_BUSY. */
bool http_may_hold(Exchange *exchange, size_t size);
/* With one more header, unless `name` is NULL. */
HttpResult http_refuse_with(Exchange *exchange, ApiResult result, const char *name,
                            const char *value);
HttpResult http_refuse(Exchange *exchange, ApiCode code);
/* Any thread. Does the slow part of the next one ahead of it, to spare the loop. */
void http_write_json(Exchange *exchange);
/* Answers with exchange->response, and drops it. */
HttpResult http_send_api_response(Exchange *exchange);
/* Frees what it holds. That may be done again. */
void http_drop_api_response(Exchange *exchange);
