#include "api/building/workshop.h"

#include "base/memory.h"

Workshop *workshop_create(bool is_set_aside)
{
    Workshop *workshop = mem_new(Workshop);
    pthread_mutex_init(&workshop->changing, NULL);
    atomic_init(&workshop->is_set_aside, is_set_aside);
    workshop->packs = stack_cache_create();
    return workshop;
}

void workshop_destroy(Workshop *workshop)
{
    stack_cache_destroy(workshop->packs);
    pthread_mutex_destroy(&workshop->changing);
    free(workshop);
}
