/* table.h: a hash table from numbers to pointers. A zeroed Table is empty.
 * It resists no chosen keys, so put outside text through a keyed hash first. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    struct TableSlot *slots;
    size_t count, capacity;
} Table;

/* NULL if absent. */
void *table_get(const Table *table, uint64_t key);
/* Adds or replaces. `value` is not NULL. */
void table_put(Table *table, uint64_t key, void *value);
void table_remove(Table *table, uint64_t key);
/* Returns each value in no set order, then NULL. Start *cursor at 0, and change nothing between. */
void *table_next(const Table *table, size_t *cursor);
void table_free(Table *table);
