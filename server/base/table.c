#include "base/table.h"

#include <assert.h>

#include "base/memory.h"

typedef struct TableSlot {
    uint64_t key;
    void *value; /* NULL in an empty slot */
} TableSlot;

static size_t home_of(const Table *table, uint64_t key)
{
    /* Multiplying carries only upwards, and some keys differ only at the top. */
    return (size_t)(((key ^ key >> 32) * 0x9e3779b97f4a7c15U) >> 32) & (table->capacity - 1);
}

/* The slot that holds `key`, or the empty one where it would go. */
static size_t find(const Table *table, uint64_t key)
{
    size_t index = home_of(table, key);
    while (table->slots[index].value && table->slots[index].key != key)
        index = (index + 1) & (table->capacity - 1);
    return index;
}

static void grow(Table *table)
{
    Table old = *table;
    table->capacity = old.capacity ? old.capacity * 2 : 16;
    table->slots = mem_alloc(table->capacity, sizeof *table->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].value)
            table->slots[find(table, old.slots[i].key)] = old.slots[i];
    free(old.slots);
}

void *table_get(const Table *table, uint64_t key)
{
    return table->count ? table->slots[find(table, key)].value : NULL;
}

void table_put(Table *table, uint64_t key, void *value)
{
    assert(value);
    if (table->count * 2 >= table->capacity)
        grow(table);
    TableSlot *slot = &table->slots[find(table, key)];
    table->count += !slot->value;
    *slot = (TableSlot){key, value};
}

void table_remove(Table *table, uint64_t key)
{
    if (!table_get(table, key))
        return;
    /* Close the gap with each later entry that probing would otherwise no longer reach. */
    size_t mask = table->capacity - 1;
    size_t gap = find(table, key);
    for (size_t i = (gap + 1) & mask; table->slots[i].value; i = (i + 1) & mask) {
        size_t displacement = (i - home_of(table, table->slots[i].key)) & mask;
        if (displacement >= ((i - gap) & mask)) {
            table->slots[gap] = table->slots[i];
            gap = i;
        }
    }
    table->slots[gap].value = NULL;
    table->count--;
}

void *table_next(const Table *table, size_t *cursor)
{
    while (*cursor < table->capacity) {
        void *value = table->slots[(*cursor)++].value;
        if (value)
            return value;
    }
    return NULL;
}

void table_free(Table *table)
{
    free(table->slots);
    *table = (Table){0};
}
