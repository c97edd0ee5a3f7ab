#include "gateway/http_files.h"

#include <assert.h>
#include <fts.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "base/log.h"
#include "base/memory.h"
#include "content/asset_set.h"
#include "content/assets.h"

#define FOR_EVER "public, max-age=31536000, immutable"

enum { FILE_MAX_MIB = 64, GZIP_WINDOW_BITS = MAX_WBITS + 16 };

typedef struct {
    const char *extension, *media_type;
    bool compressible;
} FileType;

static const FileType FILE_TYPES[] = {
    {".html", "text/html; charset=utf-8", true},
    {".js", "text/javascript; charset=utf-8", true},
    {".css", "text/css; charset=utf-8", true},
    {".txt", "text/plain; charset=utf-8", true},
    {".json", "application/json", true},
    {".map", "application/json", true},
    {".webmanifest", "application/manifest+json", true},
    {".svg", "image/svg+xml", true},
    {".png", "image/png", false},
    {".woff2", "font/woff2", false},
    {"", "application/octet-stream", false},
};

struct WebFile {
    char *path; /* the URL's */
    const char *media_type;
    Buffer plain, gzipped; /* The second is empty unless its type compresses. */
};

struct WebFiles {
    ARRAY(WebFile) list;
};

static const FileType *type_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    const FileType *type = FILE_TYPES;
    while (*type->extension && (!extension || strcmp(extension, type->extension) != 0))
        type++;
    return type;
}

static void load_file(WebFiles *files, const char *disk_path, const char *url_path)
{
    const FileType *type = type_of(url_path);
    WebFile file = {.media_type = type->media_type};
    const char *failure = files_read(&(Files){0}, disk_path, FILE_MAX_MIB, &file.plain);
    if (failure) {
        log_warning("%s %s", disk_path, failure);
        buffer_free(&file.plain);
        return;
    }
    if (type->compressible)
        asset_gzip(file.plain.bytes, file.plain.size, &file.gzipped);
    file.path = mem_copy_text(url_path);
    array_push(&files->list, file);
}

const WebFile *web_files_find(const WebFiles *files, const char *path)
{
    for (size_t i = 0; i < files->list.count; i++)
        if (strcmp(files->list.items[i].path, path) == 0)
            return &files->list.items[i];
    return NULL;
}

WebFiles *web_files_load(const char *folder)
{
    WebFiles *files = mem_new(WebFiles);
    char *roots[] = {mem_copy_text(folder), NULL};
    FTS *walk = fts_open(roots, FTS_LOGICAL, NULL);
    for (const FTSENT *entry; walk && (entry = fts_read(walk));)
        if (entry->fts_info == FTS_F)
            load_file(files, entry->fts_path, entry->fts_path + strlen(folder));
    if (walk)
        fts_close(walk);
    free(roots[0]);
    if (!web_files_find(files, "/index.html"))
        log_warning("there is no client to serve in %s: run scripts/build", folder);
    return files;
}

void web_files_free(WebFiles *files)
{
    for (size_t i = 0; i < files->list.count; i++) {
        free(files->list.items[i].path);
        buffer_free(&files->list.items[i].plain);
        buffer_free(&files->list.items[i].gzipped);
    }
    array_free(&files->list);
    free(files);
}

static bool accepts_gzip(const Exchange *exchange)
{
    return http_header_lists(exchange, "Accept-Encoding", "gzip");
}

/* `release` is called with `owner` once the bytes have gone. */
static HttpResult send_bytes(Exchange *exchange, Asset asset, const char *cache_control,
                             void (*release)(void *), void *owner)
{
    HttpResponse *response = MHD_create_response_from_buffer_with_free_callback_cls(
        asset.size, (void *)asset.bytes, release, owner);
    MHD_add_response_header(response, "Content-Type", asset.media_type);
    MHD_add_response_header(response, "Cache-Control", cache_control);
    MHD_add_response_header(response, "Vary", "Accept-Encoding");
    if (asset.gzipped)
        MHD_add_response_header(response, "Content-Encoding", "gzip");
    return http_send(exchange, MHD_HTTP_OK, response);
}

HttpResult http_send_file(Exchange *exchange, const WebFile *file)
{
    bool gzipped = file->gzipped.size && accepts_gzip(exchange);
    const Buffer *body = gzipped ? &file->gzipped : &file->plain;
    bool named_by_content = strncmp(file->path, "/static/", strlen("/static/")) == 0;
    return send_bytes(exchange, (Asset){file->media_type, body->bytes, body->size, gzipped},
                      named_by_content ? FOR_EVER : "no-cache", NULL, NULL);
}

/* A gzip stream ends with it. */
static uint32_t plain_size(Asset gzipped)
{
    uint32_t size = 0;
    memcpy(&size, gzipped.bytes + gzipped.size - sizeof size, sizeof size);
    return le32toh(size);
}

/* The memory that sending it takes, beyond what the content holds. */
static size_t own_size(const Exchange *exchange, Asset asset, const Buffer *scratch)
{
    return asset.gzipped && !accepts_gzip(exchange) ? plain_size(asset) : scratch->size;
}

/* For the rare client that takes no gzip. The caller frees the bytes. */
static Asset gunzipped(Asset asset)
{
    uint32_t size = plain_size(asset);
    uint8_t *bytes = mem_alloc(size, 1);
    z_stream stream = {
        .next_in = asset.bytes, .avail_in = (uInt)asset.size, .next_out = bytes, .avail_out = size};
    inflateInit2(&stream, GZIP_WINDOW_BITS);
    int status = inflate(&stream, Z_FINISH);
    assert(status == Z_STREAM_END);
    inflateEnd(&stream);
    return (Asset){asset.media_type, bytes, size, .gzipped = false};
}

static void give_back(void *content)
{
    content_release(content);
}

HttpResult http_send_asset(Exchange *exchange)
{
    const Content *content = library_borrow(exchange->config->library);
    Buffer scratch = {0};
    Asset asset;
    HttpResult result;
    if (!content_asset(content, exchange->request.path, &scratch, &asset)) {
        result = http_refuse(exchange, API_NOT_FOUND);
    } else if (!http_may_hold(exchange, own_size(exchange, asset, &scratch))) {
        result = http_refuse(exchange, API_BUSY);
    } else if (asset.gzipped && !accepts_gzip(exchange)) {
        asset = gunzipped(asset);
        result = send_bytes(exchange, asset, FOR_EVER, free, (void *)asset.bytes);
    } else if (scratch.bytes) {
        void *copy = mem_copy(asset.bytes, asset.size);
        asset.bytes = copy;
        result = send_bytes(exchange, asset, FOR_EVER, free, copy);
    } else { /* A reload must not free them under a slow reader. */
        result = send_bytes(exchange, asset, FOR_EVER, give_back, (void *)content_retain(content));
    }
    buffer_free(&scratch);
    content_release(content);
    return result;
}
