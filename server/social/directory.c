#include "social/directory.h"

#include <pthread.h>

#include "base/memory.h"
#include "base/table.h"

struct Directory {
    pthread_mutex_t lock;
    Table zone_names;
};

Directory *directory_create(void)
{
    Directory *directory = mem_new(Directory);
    pthread_mutex_init(&directory->lock, NULL);
    return directory;
}

void directory_destroy(Directory *directory)
{
    size_t cursor = 0;
    for (char *name; (name = table_next(&directory->zone_names, &cursor));)
        free(name);
    table_free(&directory->zone_names);
    pthread_mutex_destroy(&directory->lock);
    free(directory);
}

void directory_set(Directory *directory, uint64_t character, const char *zone_name)
{
    pthread_mutex_lock(&directory->lock);
    free(table_get(&directory->zone_names, character));
    if (zone_name)
        table_put(&directory->zone_names, character, mem_copy_text(zone_name));
    else
        table_remove(&directory->zone_names, character);
    pthread_mutex_unlock(&directory->lock);
}

char *directory_find(Directory *directory, uint64_t character)
{
    pthread_mutex_lock(&directory->lock);
    const char *name = table_get(&directory->zone_names, character);
    char *copy = name ? mem_copy_text(name) : NULL;
    pthread_mutex_unlock(&directory->lock);
    return copy;
}
