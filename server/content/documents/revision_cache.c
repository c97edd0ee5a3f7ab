#include "content/documents/revision_cache.h"

#include <pthread.h>

enum { REVISION, STAMPS };

struct RevisionCache {
    pthread_mutex_t lock;
    json_t *entries; /* by key: a REVISION and its STAMPS, which never change */
};

RevisionCache *revision_cache_create(void)
{
    RevisionCache *cache = mem_new(RevisionCache);
    pthread_mutex_init(&cache->lock, NULL);
    cache->entries = json_object();
    return cache;
}

void revision_cache_destroy(RevisionCache *cache)
{
    json_decref(cache->entries);
    pthread_mutex_destroy(&cache->lock);
    free(cache);
}

Revision revision_cache_find(RevisionCache *cache, const char *key, Files files)
{
    pthread_mutex_lock(&cache->lock);
    json_t *entry = json_incref(json_object_get(cache->entries, key));
    pthread_mutex_unlock(&cache->lock);

    Revision revision = {""};
    if (entry && files_are_unchanged(files, json_array_get(entry, STAMPS)))
        revision = revision_from(json_string_value(json_array_get(entry, REVISION)));
    json_decref(entry);
    return revision;
}

void revision_cache_keep(RevisionCache *cache, const char *key, Revision revision, json_t *stamps)
{
    json_t *entry = json_pack("[so]", revision.text, stamps);
    pthread_mutex_lock(&cache->lock);
    json_object_set_new_nocheck(cache->entries, key, entry);
    pthread_mutex_unlock(&cache->lock);
}
