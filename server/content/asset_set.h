/* asset_set.h: collects what a snapshot serves, and names each piece by a hash of its content.
 * The URLs that it returns live as long as the set. Adding the same thing again costs no memory.
 * Threads: one thread adds; once it has finished, any thread may find. */
#pragma once

#include "content/assets.h"
#include "content/files.h"

enum { IMAGE_MAX_MIB = 16, IMAGES_MAX_MIB = 256 };

typedef struct AssetSet AssetSet;

typedef struct {
    const char *url;
    int32_t width, height; /* 0 unless it is a PNG */
} Image;

/* Makes assets when they are asked for, such as a map's chunks. */
typedef struct {
    /* Any thread, many at once. `name` is the rest of the URL's path, as the client sent it.
     * False if that names nothing. */
    bool (*make)(const void *context, const char *name, Buffer *scratch, Asset *asset);
    void (*destroy)(void *context);
    void *context;
} AssetProvider;

AssetSet *asset_set_create(void);
void asset_set_destroy(AssetSet *set);

/* Copies the bytes. `media_type` is a literal. */
const char *asset_set_add(AssetSet *set, const char *media_type, const void *bytes, size_t size);
/* Kept, and served, gzipped. */
const char *asset_set_add_json(AssetSet *set, const json_t *json);
/* A PNG, JPEG, GIF, WebP or BMP. Returns NULL, or a cause that follows the file's name. */
const char *asset_set_add_image(AssetSet *set, const Files *files, const char *path, Image *image);
/* Takes over the provider, and returns a prefix that ends in a slash. `identity` is any bytes, such
 * as a hash, that change whenever anything that it makes does. */
const char *asset_set_add_provider(AssetSet *set, const void *identity, size_t identity_size,
                                   AssetProvider provider);

/* As content_asset. */
bool asset_set_find(const AssetSet *set, const char *path, Buffer *scratch, Asset *asset);

/* Appends the bytes, gzipped, to `out`. For providers too. */
void asset_gzip(const void *bytes, size_t size, Buffer *out);
