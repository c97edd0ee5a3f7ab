#include "gateway/http_bodies.h"

#include "base/memory.h"

enum {
    FIELDS_BYTES_MAX = 8 << 10,
    FIELDS_DRAINED_MAX = 4 << 20,
    FILE_DRAINED_MAX = 32 << 20,
    HELD_BYTES_MAX = 64 << 20,
    FILES_AN_UPLOADER = 3, /* of the largest size */
    /* Each piece of a file earns the time that it would take at this speed. */
    UPLINK_BYTES_PER_MS = 16,
};

static size_t drained_max(const Exchange *exchange)
{
    return exchange->upload_max ? FILE_DRAINED_MAX : FIELDS_DRAINED_MAX;
}

bool bodies_is_too_large(const Exchange *exchange)
{
    return exchange->received > (exchange->upload_max ? exchange->upload_max : FIELDS_BYTES_MAX);
}

bool bodies_begin(Exchange *exchange)
{
    exchange->upload_max = exchange->config->api ? api_upload_max(exchange->request.path) : 0;
    if (exchange->upload_max) {
        http_read_cookies(exchange);
        Session session;
        exchange->refusal = api_admit_upload(exchange->config->api, exchange->request.path,
                                             exchange->request.session_cookie, &session);
        if (!exchange->refusal.code) {
            exchange->uploader = session.account;
            connections_await(exchange->connections, exchange->connection, AWAIT_REQUEST);
        }
    }
    return strtoull(http_header(exchange, "Content-Length"), NULL, 10) <= drained_max(exchange);
}

/* Refuses the largest unfinished file. False if none is larger than `size`. */
static bool make_way(Bodies *bodies, size_t size)
{
    Exchange *largest = NULL;
    size_t cursor = 0;
    for (Exchange *file; (file = table_next(&bodies->files, &cursor));) {
        if (!file->submitted && file->request.body.size > size) {
            largest = file;
            size = file->request.body.size;
        }
    }
    if (largest) {
        largest->refusal = api_result(API_BUSY);
        bodies_drop(bodies, largest);
    }
    return largest;
}

static bool hold(Bodies *bodies, Exchange *file, size_t size)
{
    uint64_t uploader = (uint64_t)file->uploader;
    size_t *theirs = table_get(&bodies->uploaders, uploader);
    if (theirs && *theirs + size > FILES_AN_UPLOADER * file->upload_max)
        return false;
    if (bodies->held + size > HELD_BYTES_MAX && !make_way(bodies, file->received))
        return false;

    theirs = table_get(&bodies->uploaders, uploader); /* What made way may have been theirs. */
    if (!theirs) {
        theirs = mem_new(size_t);
        table_put(&bodies->uploaders, uploader, theirs);
    }
    if (!file->request.body.size)
        table_put(&bodies->files, (uintptr_t)file, file);
    *theirs += size;
    bodies->held += size;
    return true;
}

static void release(Bodies *bodies, const Exchange *file)
{
    uint64_t uploader = (uint64_t)file->uploader;
    size_t size = file->request.body.size, *theirs = table_get(&bodies->uploaders, uploader);
    table_remove(&bodies->files, (uintptr_t)file);
    bodies->held -= size;
    *theirs -= size;
    if (!*theirs) {
        table_remove(&bodies->uploaders, uploader);
        free(theirs);
    }
}

static ApiCode keep(Bodies *bodies, Exchange *exchange, const char *bytes, size_t size)
{
    if (bodies_is_too_large(exchange))
        return API_TOO_LARGE;
    if (exchange->uploader && !hold(bodies, exchange, size))
        return API_BUSY;
    buffer_append(&exchange->request.body, bytes, size);
    return API_OK;
}

bool bodies_receive(Bodies *bodies, Exchange *exchange, const char *bytes, size_t size)
{
    exchange->received += size;
    if (exchange->uploader)
        connections_allow(exchange->connections, exchange->connection,
                          (int64_t)size / UPLINK_BYTES_PER_MS);
    if (!exchange->refusal.code)
        exchange->refusal = api_result(keep(bodies, exchange, bytes, size));
    if (exchange->refusal.code)
        bodies_drop(bodies, exchange);
    return exchange->received <= drained_max(exchange);
}

void bodies_drop(Bodies *bodies, Exchange *exchange)
{
    if (exchange->uploader && exchange->request.body.size)
        release(bodies, exchange);
    buffer_free(&exchange->request.body);
}

void bodies_free(Bodies *bodies)
{
    table_free(&bodies->uploaders);
    table_free(&bodies->files);
}
