#include "gateway/http_routes.h"

#include <fnmatch.h>
#include <string.h>

#include "gateway/http_monitoring.h"
#include "gateway/http_trust.h"
#include "gateway/http_upgrade.h"

/* What is not the API's. All take GET, and the first match wins. */
static const struct Page {
    const char *pattern;
    HttpResult (*send)(Exchange *exchange);
    const char *file; /* With neither, the path names one of the client's files. */
} PAGES[] = {
    {"/", .file = "/index.html"},
    {"/reset", .file = "/index.html"},
    {"/confirm", .file = "/index.html"},
    {"/invite", .file = "/index.html"},
    {"/admin", .file = "/admin.html"},
    {"/admin/", .file = "/admin.html"},
    {"/assets/*", .send = http_send_asset},
    {"/healthz", .send = http_send_health},
    {"/metrics", .send = http_send_metrics},
    {"/ws", .send = http_upgrade},
    {"*", .file = NULL},
};

static const struct Page *page_at(const char *path)
{
    const struct Page *page = PAGES;
    while (fnmatch(page->pattern, path, 0) != 0)
        page++;
    return page;
}

bool http_is_upgrade(const Exchange *exchange)
{
    return page_at(exchange->request.path)->send == http_upgrade;
}

static HttpResult submit(Exchange *exchange, void (*api_done)(void *exchange))
{
    if (exchange->refusal.code)
        return http_refuse_with(exchange, exchange->refusal, NULL, NULL);
    exchange->request.client = http_client(exchange);
    http_read_query(exchange);
    ApiResult result = api_submit(exchange->config->api, &exchange->request, &exchange->response,
                                  api_done, exchange);
    exchange->submitted = !result.code;
    if (exchange->submitted)
        return MHD_YES;
    exchange->response.result = result;
    return http_send_api_response(exchange);
}

HttpResult http_route(Exchange *exchange, const char *method, const WebFiles *files,
                      void (*api_done)(void *exchange))
{
    const char *path = exchange->request.path;
    const char *api_takes = exchange->config->api ? api_method(path) : NULL;
    const struct Page *page = page_at(path);
    WebFile *file = web_files_find(files, page->file ? page->file : path);
    if (!api_takes && !page->send && !file)
        return http_refuse(exchange, API_NOT_FOUND);

    const char *takes = api_takes ? api_takes : "GET";
    bool only_reads = strcmp(takes, "GET") == 0 && page->send != http_upgrade;
    if (strcmp(method, takes) != 0 && !(only_reads && strcmp(method, "HEAD") == 0))
        return http_refuse_with(exchange, api_result(API_WRONG_METHOD), "Allow",
                                only_reads ? "GET, HEAD" : takes);
    if (!only_reads && !http_origin_is_ours(exchange))
        return http_refuse(exchange, API_FOREIGN_ORIGIN);

    http_read_cookies(exchange);
    if (api_takes)
        return submit(exchange, api_done);
    return page->send ? page->send(exchange) : http_send_file(exchange, file);
}
