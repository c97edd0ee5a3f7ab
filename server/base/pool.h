/* pool.h: a few threads for slow work, behind a bounded queue that is fair to those who share it.
 * Owners take turns, and none may hold more places than it leaves free, so a flood from one
 * neither delays nor shuts out the rest. One owner's tasks start in order.
 * Threads: any. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Pool Pool;

/* Called exactly once. `cancelled` says that the pool is stopping: tidy up, and do no slow work. */
typedef void PoolTask(void *context, bool cancelled);

Pool *pool_start(const char *name, size_t thread_count, size_t capacity);
/* False, and the task is never called, if the owner has no room. Never waits. */
bool pool_submit(Pool *pool, uint64_t owner, PoolTask *task, void *context);
/* Waits for running tasks, and cancels the others. Only those tasks may still be submitting. */
void pool_stop(Pool *pool);
