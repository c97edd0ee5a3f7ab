/* api.h: the routes of docs/api.md, apart from how HTTP carries them.
 * Threads: one thread, the gateway's, calls these. Handlers run on pools of the API's own: one for
 * each kind of slow work, so that the rest never wait behind it. */
#pragma once

#include "api/device.h"
#include "api/result.h"
#include "api/smtp.h"
#include "base/buffer.h"
#include "base/ip.h"
#include "content/library.h"
#include "social/social.h"
#include "store/sessions.h"

typedef struct Api Api;

/* The dashboard's `nodes`. `list` is called on any thread, and is NULL outside a cluster. */
typedef struct {
    json_t *(*list)(void *context);
    void *context;
} NodeList;

/* What it points to outlives the API. */
typedef struct {
    Store *store;
    Bus *bus;
    Social *social;
    Library *library;
    bool without_published; /* The library was opened without what builders have published. */
    const char *site_url;   /* what mailed links start with */
    SmtpSettings smtp;
    NodeList nodes;
} ApiConfig;

typedef struct {
    const char *path;
    Ip client;
    const char *session_cookie, *device_cookie; /* empty if absent */
    json_t *query; /* an object of text; NULL if any of it is not UTF-8 */
    Buffer body;
} ApiRequest;

typedef enum { COOKIES_KEEP, COOKIES_LOG_IN, COOKIES_LOG_OUT, COOKIES_RENEW_DEVICE } CookieChange;

/* What it holds is the caller's to release, whatever the result. */
typedef struct {
    ApiResult result;
    json_t *about; /* more fields for a failure's `error`, or NULL */
    /* These count only with API_OK. */
    json_t *body;
    Buffer file;           /* sent in place of the body, unless it is empty and has no type */
    const char *file_type; /* a literal; NULL for a PNG */
    CookieChange cookies;
    Secret session;
    DeviceCookie device;
} ApiResponse;

Api *api_start(const ApiConfig *config);
/* Finishes the requests that are running. Those that wait, and any later, get API_BUSY. */
void api_stop(Api *api);
/* Stops it first, if need be. */
void api_destroy(Api *api);

/* The method that a path takes, or NULL if it is no route. */
const char *api_method(const char *path);
/* If it takes more than a few fields, how many bytes at most; otherwise 0. */
size_t api_upload_max(const char *path);
/* The caller has checked the method and the Origin. With API_OK, `done` will be called on another
 * thread once the response is written; the request and response last until then. */
ApiResult api_submit(Api *api, const ApiRequest *request, ApiResponse *response,
                     void (*done)(void *context), void *context);

/* Whether the sender may use that route, before its body is kept. */
ApiResult api_admit_upload(Api *api, const char *path, const char *cookie, Session *session);
/* One indexed read, which waits for no writer. */
ApiResult api_find_session(Api *api, const char *cookie, Session *session);
/* The same for a new WebSocket, which it counts. */
ApiResult api_admit_socket(Api *api, const char *cookie, Session *session);
/* Starts deleting what has expired. Such sessions and tokens are refused meanwhile. */
void api_sweep(Api *api);
/* Starts reloading the content. The log tells how it went. */
void api_reload(Api *api);
