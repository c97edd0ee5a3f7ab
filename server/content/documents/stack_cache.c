#include "content/documents/stack_cache.h"

#include <pthread.h>
#include <stdatomic.h>
#include <sys/stat.h>

#include "content/pack_zip.h"

struct SharedStack {
    Stack *stack;
    RevisionCache *revisions;
    atomic_int references;
};

struct StackCache {
    pthread_mutex_t lock;
    SharedStack *open;
    Buffer stamps; /* of its files, from just before it was opened */
};

StackCache *stack_cache_create(void)
{
    StackCache *cache = mem_new(StackCache);
    pthread_mutex_init(&cache->lock, NULL);
    return cache;
}

static void let_go(StackCache *cache)
{
    if (cache->open)
        shared_stack_release(cache->open);
    cache->open = NULL;
    buffer_free(&cache->stamps);
}

void stack_cache_destroy(StackCache *cache)
{
    let_go(cache);
    pthread_mutex_destroy(&cache->lock);
    free(cache);
}

void stack_cache_sweep(StackCache *cache)
{
    if (pthread_mutex_trylock(&cache->lock) != 0)
        return;
    let_go(cache);
    pthread_mutex_unlock(&cache->lock);
}

/* Of a folder, a stack keeps only what its manifest says. */
static Buffer stamps_of(const ContentSources *sources)
{
    Buffer stamps = {0};
    for (size_t i = 0; i < sources->pack_count; i++) {
        const char *pack = sources->packs[i];
        char *path = files_join(pack, pack_is_zip(pack) ? "" : "pack.json");
        struct stat file;
        if (stat(path, &file) != 0)
            file = (struct stat){0};
        const int64_t stamp[] = {(int64_t)file.st_ino, file.st_size, file.st_ctim.tv_sec,
                                 file.st_ctim.tv_nsec};
        buffer_append(&stamps, stamp, sizeof stamp);
        free(path);
    }
    return stamps;
}

static SharedStack *open_shared(const ContentSources *sources)
{
    SharedStack *shared = mem_new(SharedStack);
    shared->stack = stack_open(sources);
    shared->revisions = revision_cache_create();
    atomic_init(&shared->references, 1);
    return shared;
}

SharedStack *stack_cache_borrow(StackCache *cache, const ContentSources *sources)
{
    if (!cache)
        return open_shared(sources);
    pthread_mutex_lock(&cache->lock);
    Buffer stamps = stamps_of(sources);
    if (!cache->open || !buffer_equals(&cache->stamps, stamps.bytes, stamps.size)) {
        let_go(cache);
        cache->open = open_shared(sources);
    }
    buffer_free(&cache->stamps);
    cache->stamps = stamps;
    SharedStack *shared = cache->open;
    shared->references++;
    pthread_mutex_unlock(&cache->lock);
    return shared;
}

const Stack *shared_stack(const SharedStack *shared)
{
    return shared->stack;
}

RevisionCache *shared_stack_revisions(const SharedStack *shared)
{
    return shared->revisions;
}

void shared_stack_release(SharedStack *shared)
{
    if (--shared->references)
        return;
    revision_cache_destroy(shared->revisions);
    stack_close(shared->stack);
    free(shared);
}
