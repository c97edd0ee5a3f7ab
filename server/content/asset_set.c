#include "content/asset_set.h"

#include <assert.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "base/table.h"
#include "content/picture.h"

#define URL_START "/assets/"

enum {
    HASH_SIZE = crypto_generichash_BYTES_MIN,
    HASH_DIGITS = 2 * HASH_SIZE,
    URL_LENGTH = sizeof URL_START - 1 + HASH_DIGITS,
    GZIP_WINDOW_BITS = MAX_WBITS + 16,
    GZIP_MEMORY_LEVEL = 8,
};

typedef struct Entry {
    char url[URL_LENGTH + sizeof "/"];
    Asset asset; /* unless it has a provider */
    uint8_t *bytes;
    AssetProvider provider;
    struct Entry *next; /* with the same key in the table */
} Entry;

struct AssetSet {
    Table entries;
    json_t *images; /* by source, as many definitions share one: [url, width, height] or a cause */
    size_t image_bytes;
};

static const struct ImageFormat {
    const char *media_type, *mark;
    size_t mark_offset;
} IMAGE_FORMATS[] = {
    {"image/png", "\x89PNG", 0}, {"image/jpeg", "\xff\xd8\xff", 0},
    {"image/gif", "GIF8", 0},    {"image/webp", "WEBP", 8},
    {"image/bmp", "BM", 0},
};

AssetSet *asset_set_create(void)
{
    if (sodium_init() < 0)
        abort();
    AssetSet *set = mem_new(AssetSet);
    set->images = json_object();
    return set;
}

void asset_set_destroy(AssetSet *set)
{
    size_t cursor = 0;
    for (Entry *entry = NULL; entry || (entry = table_next(&set->entries, &cursor));) {
        Entry *next = entry->next;
        if (entry->provider.destroy)
            entry->provider.destroy(entry->provider.context);
        free(entry->bytes);
        free(entry);
        entry = next;
    }
    table_free(&set->entries);
    json_decref(set->images);
    free(set);
}

static uint64_t key_of(const char *url)
{
    uint64_t key = 0;
    memcpy(&key, url + URL_LENGTH - sizeof key, sizeof key);
    return key;
}

/* `url` is at least URL_LENGTH long. */
static Entry *find_entry(const AssetSet *set, const char *url)
{
    Entry *entry = table_get(&set->entries, key_of(url));
    while (entry && memcmp(entry->url, url, URL_LENGTH) != 0)
        entry = entry->next;
    return entry;
}

/* The entry for that content, which is blank if it is new. */
static Entry *entry_for(AssetSet *set, const char *kind, const void *bytes, size_t size)
{
    uint8_t hash[HASH_SIZE];
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof hash);
    crypto_generichash_update(&state, (const uint8_t *)kind, strlen(kind) + 1);
    crypto_generichash_update(&state, bytes, size);
    crypto_generichash_final(&state, hash, sizeof hash);

    Entry blank = {.url = URL_START};
    sodium_bin2hex(blank.url + strlen(URL_START), HASH_DIGITS + 1, hash, sizeof hash);
    Entry *entry = find_entry(set, blank.url);
    if (!entry) {
        blank.next = table_get(&set->entries, key_of(blank.url));
        entry = mem_copy(&blank, sizeof blank);
        table_put(&set->entries, key_of(entry->url), entry);
    }
    return entry;
}

static const char *add_asset(AssetSet *set, Asset asset)
{
    Entry *entry = entry_for(set, asset.media_type, asset.bytes, asset.size);
    if (!entry->bytes) {
        entry->asset = asset;
        entry->asset.bytes = entry->bytes = mem_copy(asset.bytes, asset.size);
    }
    return entry->url;
}

const char *asset_set_add(AssetSet *set, const char *media_type, const void *bytes, size_t size)
{
    return add_asset(set, (Asset){media_type, bytes, size, .gzipped = false});
}

void asset_gzip(const void *bytes, size_t size, Buffer *out)
{
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW_BITS,
                     GZIP_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        abort(); /* out of memory */
    stream.avail_out = (uInt)deflateBound(&stream, size);
    stream.next_out = buffer_extend(out, stream.avail_out);
    int status = deflate(&stream, Z_FINISH);
    assert(status == Z_STREAM_END);
    out->size -= stream.avail_out;
    deflateEnd(&stream);
}

const char *asset_set_add_json(AssetSet *set, const json_t *json)
{
    char *text = json_dumps(json, JSON_COMPACT);
    assert(text);
    Buffer packed = {0};
    asset_gzip(text, strlen(text), &packed);
    const char *url =
        add_asset(set, (Asset){"application/json", packed.bytes, packed.size, .gzipped = true});
    buffer_free(&packed);
    free(text);
    return url;
}

static const char *media_type_of(const Buffer *bytes)
{
    for (size_t i = 0; i < COUNT_OF(IMAGE_FORMATS); i++) {
        const struct ImageFormat *format = &IMAGE_FORMATS[i];
        size_t length = strlen(format->mark);
        if (bytes->size >= format->mark_offset + length &&
            memcmp(bytes->bytes + format->mark_offset, format->mark, length) == 0)
            return format->media_type;
    }
    return NULL;
}

static const char *add_image_bytes(AssetSet *set, const Buffer *bytes, Totals *totals, Image *image)
{
    const char *media_type = media_type_of(bytes);
    if (!media_type)
        return "is not a PNG, JPEG, GIF, WebP or BMP image";
    bool is_png = strcmp(media_type, "image/png") == 0;
    const char *failure =
        is_png ? picture_check(bytes, totals, &image->width, &image->height) : NULL;
    if (failure)
        return failure;

    /* Only adding it tells whether it is new, so the set may hold one image too many. */
    const size_t most = (size_t)IMAGES_MAX_MIB << 20;
    size_t count_before = set->entries.count;
    if (set->image_bytes <= most)
        image->url = asset_set_add(set, media_type, bytes->bytes, bytes->size);
    if (set->entries.count > count_before)
        set->image_bytes += bytes->size;
    return set->image_bytes <= most ? NULL : "takes all the images together past 256 MiB";
}

/* What `images` is to hold for it. */
static json_t *read_image(AssetSet *set, const Files *files, const char *path)
{
    Image image = {0};
    Buffer bytes = {0};
    const char *failure = files_read(files, path, IMAGE_MAX_MIB, &bytes);
    if (!failure)
        failure = add_image_bytes(set, &bytes, files->totals, &image);
    buffer_free(&bytes);
    return failure ? json_string_nocheck(failure)
                   : json_pack("[sii]", image.url, image.width, image.height);
}

const char *asset_set_add_image(AssetSet *set, const Files *files, const char *path, Image *image)
{
    /* With the root, so that one pack's image is still outside another. */
    char *source = mem_format("%s\n%s", files->root ? files->root : "", path);
    if (!json_object_get(set->images, source))
        json_object_set_new_nocheck(set->images, source, read_image(set, files, path));
    json_t *known = json_object_get(set->images, source);
    free(source);
    *image = (Image){0};
    json_unpack(known, "[sii]", &image->url, &image->width, &image->height);
    return json_string_value(known);
}

const char *asset_set_add_provider(AssetSet *set, const void *identity, size_t identity_size,
                                   AssetProvider provider)
{
    Entry *entry = entry_for(set, "provider", identity, identity_size);
    if (!entry->provider.make) {
        entry->provider = provider;
        entry->url[URL_LENGTH] = '/';
    } else if (provider.destroy) {
        provider.destroy(provider.context);
    }
    return entry->url;
}

bool asset_set_find(const AssetSet *set, const char *path, Buffer *scratch, Asset *asset)
{
    const Entry *entry = strlen(path) >= URL_LENGTH ? find_entry(set, path) : NULL;
    if (!entry || path[URL_LENGTH] != entry->url[URL_LENGTH])
        return false;
    if (entry->provider.make) {
        scratch->size = 0;
        return entry->provider.make(entry->provider.context, path + URL_LENGTH + 1, scratch, asset);
    }
    *asset = entry->asset;
    return true;
}
