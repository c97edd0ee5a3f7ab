#include "base/pool.h"

#include <string.h>

#include "base/memory.h"
#include "base/thread.h"

typedef struct {
    uint64_t owner, round;
    PoolTask *task;
    void *context;
} Entry;

struct Pool {
    ARRAY(pthread_t) threads;
    size_t capacity;

    pthread_mutex_t lock; /* for all below */
    pthread_cond_t changed;
    Entry *queue; /* by round, in each of which an owner has one turn */
    size_t count;
    bool stopping;
};

static void *work(void *context)
{
    Pool *pool = context;
    pthread_mutex_lock(&pool->lock);
    while (pool->count || !pool->stopping) {
        if (!pool->count) {
            pthread_cond_wait(&pool->changed, &pool->lock);
            continue;
        }
        Entry entry = pool->queue[0];
        memmove(pool->queue, pool->queue + 1, --pool->count * sizeof entry);
        bool cancelled = pool->stopping;
        pthread_mutex_unlock(&pool->lock);
        entry.task(entry.context, cancelled);
        pthread_mutex_lock(&pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

Pool *pool_start(const char *name, size_t thread_count, size_t capacity)
{
    Pool *pool = mem_new(Pool);
    pool->capacity = capacity;
    pool->queue = mem_alloc(capacity, sizeof *pool->queue);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    for (size_t i = 0; i < thread_count; i++)
        array_push(&pool->threads, thread_start(name, work, pool));
    return pool;
}

static bool enqueue(Pool *pool, Entry entry)
{
    size_t held = 0;
    entry.round = pool->count ? pool->queue[0].round : 0;
    for (size_t i = 0; i < pool->count; i++) {
        if (pool->queue[i].owner == entry.owner) {
            held++;
            entry.round = pool->queue[i].round + 1;
        }
    }
    if (held >= pool->capacity - pool->count)
        return false;

    size_t place = pool->count++;
    for (; place && pool->queue[place - 1].round > entry.round; place--)
        pool->queue[place] = pool->queue[place - 1];
    pool->queue[place] = entry;
    return true;
}

bool pool_submit(Pool *pool, uint64_t owner, PoolTask *task, void *context)
{
    pthread_mutex_lock(&pool->lock);
    bool queued = enqueue(pool, (Entry){.owner = owner, .task = task, .context = context});
    pthread_cond_signal(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    return queued;
}

void pool_stop(Pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    for (size_t i = 0; i < pool->threads.count; i++)
        pthread_join(pool->threads.items[i], NULL);

    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    array_free(&pool->threads);
    free(pool->queue);
    free(pool);
}
