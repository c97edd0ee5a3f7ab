/* directory.h: where each player is, as their friends and guild are shown.
 * Threads: any. */
#pragma once

#include <stdint.h>

typedef struct Directory Directory;

Directory *directory_create(void);
void directory_destroy(Directory *directory);

/* A NULL `zone_name` takes them out. */
void directory_set(Directory *directory, uint64_t character, const char *zone_name);
/* The name of their zone, which the caller frees; NULL if they are offline. */
char *directory_find(Directory *directory, uint64_t character);
