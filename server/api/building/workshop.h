/* workshop.h: what builders' requests share, beside the store.
 * Threads: any. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "content/documents/stack_cache.h"

typedef struct Workshop {
    /* Held from reading what a change relies on until it is committed, which can take several
     * commits. Only the daemon changes documents, and players never wait for this. */
    pthread_mutex_t changing;
    /* The daemon was started without what is published, and nothing has been published since. */
    atomic_bool is_set_aside;
    StackCache *packs;
} Workshop;

Workshop *workshop_create(bool is_set_aside);
void workshop_destroy(Workshop *workshop);
