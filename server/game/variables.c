#include "game/variables.h"

#include <string.h>

enum { FRAMING_BYTES = 8 };

/* Where it is, or would go. */
static size_t place_of(const Variables *variables, const char *name)
{
    size_t low = 0, high = variables->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (strcmp(variables->items[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const char *variables_get(const Variables *variables, const char *name)
{
    size_t place = place_of(variables, name);
    bool is_there = place < variables->count && strcmp(variables->items[place].name, name) == 0;
    return is_there ? variables->items[place].value : NULL;
}

static void insert_at(Variables *variables, size_t place, const char *name)
{
    array_reserve(variables, variables->count + 1);
    Pb__SavedVariable *variable = variables->items + place;
    memmove(variable + 1, variable, (variables->count++ - place) * sizeof *variable);
    pb__saved_variable__init(variable);
    variable->name = mem_copy_text(name);
}

static void remove_at(Variables *variables, size_t place)
{
    Pb__SavedVariable *variable = variables->items + place;
    free(variable->name);
    memmove(variable, variable + 1, (--variables->count - place) * sizeof *variable);
}

bool variables_set(Variables *variables, const char *name, const char *value)
{
    const char *old = variables_get(variables, name);
    if (old && value ? strcmp(old, value) == 0 : old == value)
        return false;
    size_t place = place_of(variables, name);
    if (old)
        free(variables->items[place].value);
    else
        insert_at(variables, place, name);
    if (value)
        variables->items[place].value = mem_copy_text(value);
    else
        remove_at(variables, place);
    return true;
}

size_t variable_size(const char *name, const char *value)
{
    return value ? strlen(name) + strlen(value) + FRAMING_BYTES : 0;
}

size_t variables_size(const Variables *variables, const char *prefix)
{
    size_t size = 0, length = strlen(prefix);
    for (size_t i = place_of(variables, prefix);
         i < variables->count && strncmp(variables->items[i].name, prefix, length) == 0; i++)
        size += variable_size(variables->items[i].name, variables->items[i].value);
    return size;
}

void variables_load(Variables *variables, Pb__SavedVariable *const *saved, size_t count)
{
    for (size_t i = 0; i < count; i++)
        variables_set(variables, saved[i]->name, saved[i]->value);
}

Pb__SavedVariable **variables_save(const Variables *variables, Arena *arena)
{
    Pb__SavedVariable **saved = arena_alloc(arena, variables->count, sizeof *saved);
    for (size_t i = 0; i < variables->count; i++)
        saved[i] = &variables->items[i];
    return saved;
}

void variables_free(Variables *variables)
{
    for (size_t i = 0; i < variables->count; i++) {
        free(variables->items[i].name);
        free(variables->items[i].value);
    }
    array_free(variables);
}
