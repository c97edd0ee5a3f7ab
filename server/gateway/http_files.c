#include "gateway/http_files.h"

#include <assert.h>
#include <fts.h>
#include <sodium.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "base/log.h"
#include "base/memory.h"
#include "content/asset_set.h"
#include "content/assets.h"
#include "gateway/page.h"

#define FOR_EVER "public, max-age=31536000, immutable"
#define LINK_PICTURE_START "/static/card-"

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

/* A page with its blanks filled in, which serves for as long as the game has this title. */
typedef struct {
    char *title;
    Buffer plain, gzipped;
    char *etag;
} FilledPage;

struct WebFile {
    char *path; /* the URL's */
    const char *media_type;
    Buffer plain, gzipped; /* Only the smaller is kept, until a client needs the other. */
    FilledPage *filled;    /* Only a page has one. */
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

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static void filled_page_clear(FilledPage *filled)
{
    free(filled->title);
    buffer_free(&filled->plain);
    buffer_free(&filled->gzipped);
    free(filled->etag);
    *filled = (FilledPage){0};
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
    if (starts_with(type->media_type, "text/html")) {
        file.filled = mem_new(FilledPage);
    } else if (type->compressible) {
        asset_gzip(file.plain.bytes, file.plain.size, &file.gzipped);
        buffer_free(file.gzipped.size < file.plain.size ? &file.plain : &file.gzipped);
    }
    file.path = mem_copy_text(url_path);
    array_push(&files->list, file);
}

WebFile *web_files_find(const WebFiles *files, const char *path)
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
        WebFile *file = &files->list.items[i];
        free(file->path);
        buffer_free(&file->plain);
        buffer_free(&file->gzipped);
        if (file->filled)
            filled_page_clear(file->filled);
        free(file->filled);
    }
    array_free(&files->list);
    free(files);
}

static bool accepts_gzip(const Exchange *exchange)
{
    return http_header_lists(exchange, "Accept-Encoding", "gzip");
}

/* A gzip stream ends with it. */
static uint32_t plain_size(Asset gzipped)
{
    uint32_t size = 0;
    memcpy(&size, gzipped.bytes + gzipped.size - sizeof size, sizeof size);
    return le32toh(size);
}

/* For the rare client that takes no gzip. */
static Buffer gunzipped(Asset asset)
{
    Buffer plain = {0};
    z_stream stream = {
        .next_in = asset.bytes, .avail_in = (uInt)asset.size, .avail_out = plain_size(asset)};
    stream.next_out = buffer_extend(&plain, stream.avail_out);
    inflateInit2(&stream, GZIP_WINDOW_BITS);
    int status = inflate(&stream, Z_FINISH);
    assert(status == Z_STREAM_END);
    inflateEnd(&stream);
    return plain;
}

/* `release` is called with `owner` once the bytes have gone. */
static HttpResponse *response_of(Asset asset, const char *cache_control, void (*release)(void *),
                                 void *owner)
{
    HttpResponse *response = MHD_create_response_from_buffer_with_free_callback_cls(
        asset.size, (void *)asset.bytes, release, owner);
    MHD_add_response_header(response, "Content-Type", asset.media_type);
    MHD_add_response_header(response, "Cache-Control", cache_control);
    MHD_add_response_header(response, "Vary", "Accept-Encoding");
    if (asset.gzipped)
        MHD_add_response_header(response, "Content-Encoding", "gzip");
    return response;
}

static HttpResult send_bytes(Exchange *exchange, Asset asset, const char *cache_control,
                             void (*release)(void *), void *owner)
{
    return http_send(exchange, MHD_HTTP_OK, response_of(asset, cache_control, release, owner));
}

static Asset smallest_accepted(const Exchange *exchange, const char *media_type,
                               const Buffer *plain, const Buffer *gzipped)
{
    const Buffer *body = gzipped->size && accepts_gzip(exchange) ? gzipped : plain;
    return (Asset){media_type, body->bytes, body->size, body == gzipped};
}

/* It is weak, since it stands for the gzipped form too. The caller frees it. */
static char *etag_of(const Buffer *body)
{
    uint8_t hash[crypto_generichash_BYTES_MIN];
    char digits[2 * sizeof hash + 1];
    crypto_generichash(hash, sizeof hash, body->bytes, body->size, NULL, 0);
    return mem_format("W/\"%s\"", sodium_bin2hex(digits, sizeof digits, hash, sizeof hash));
}

static const FilledPage *filled_page(const WebFile *page, const char *title, const char *public_url)
{
    FilledPage *filled = page->filled;
    if (filled->title && strcmp(filled->title, title) == 0)
        return filled;
    filled_page_clear(filled);
    filled->title = mem_copy_text(title);
    const Blank blanks[] = {{"%TITLE%", title}, {"%SITE%", public_url ? public_url : ""}};
    page_fill(&page->plain, blanks, COUNT_OF(blanks), &filled->plain);
    asset_gzip(filled->plain.bytes, filled->plain.size, &filled->gzipped);
    filled->etag = etag_of(&filled->plain);
    return filled;
}

static HttpResult send_page(Exchange *exchange, const WebFile *page)
{
    const Content *content = library_borrow(exchange->config->library);
    const FilledPage *filled = filled_page(page, content->title, exchange->config->public_url);
    content_release(content);
    Asset body = smallest_accepted(exchange, page->media_type, &filled->plain, &filled->gzipped);
    void *copy = mem_copy(body.bytes, body.size); /* The title may change under a slow reader. */
    body.bytes = copy;
    HttpResponse *response = response_of(body, "no-cache", free, copy);
    MHD_add_response_header(response, "ETag", filled->etag);
    bool is_held = strstr(http_header(exchange, "If-None-Match"), strchr(filled->etag, '"'));
    /* Of a 304, libmicrohttpd sends the length and not the body. */
    return http_send(exchange, is_held ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK, response);
}

HttpResult http_send_file(Exchange *exchange, WebFile *file)
{
    if (file->filled)
        return send_page(exchange, file);
    if (file->gzipped.size && !file->plain.size && !accepts_gzip(exchange))
        file->plain = gunzipped((Asset){.bytes = file->gzipped.bytes, .size = file->gzipped.size});
    Asset body = smallest_accepted(exchange, file->media_type, &file->plain, &file->gzipped);
    bool named_by_content = starts_with(file->path, "/static/");
    HttpResponse *response =
        response_of(body, named_by_content ? FOR_EVER : "no-cache", NULL, NULL);
    /* Some sites show a link's picture straight from here. */
    if (starts_with(file->path, LINK_PICTURE_START))
        MHD_add_response_header(response, "Cross-Origin-Resource-Policy", "cross-origin");
    return http_send(exchange, MHD_HTTP_OK, response);
}

/* The memory that sending it takes, beyond what the content holds. */
static size_t own_size(const Exchange *exchange, Asset asset, const Buffer *scratch)
{
    return asset.gzipped && !accepts_gzip(exchange) ? plain_size(asset) : scratch->size;
}

static void give_back(void *content)
{
    content_release(content);
}

HttpResult http_send_asset(Exchange *exchange)
{
    Buffer scratch = {0};
    Asset asset;
    const Content *content =
        library_borrow_asset(exchange->config->library, exchange->request.path, &scratch, &asset);
    HttpResult result;
    if (!content) {
        result = http_refuse(exchange, API_NOT_FOUND);
    } else if (!http_may_hold(exchange, own_size(exchange, asset, &scratch))) {
        result = http_refuse(exchange, API_BUSY);
    } else if (asset.gzipped && !accepts_gzip(exchange)) {
        Buffer plain = gunzipped(asset);
        asset = (Asset){asset.media_type, plain.bytes, plain.size, .gzipped = false};
        result = send_bytes(exchange, asset, FOR_EVER, free, plain.bytes);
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
