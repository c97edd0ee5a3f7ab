/* memory.h: allocation that cannot fail, and growable arrays.
 * Every size that comes from outside is bounded before it gets here, so running out of memory
 * is not ordinary input: it ends the process, which loses nothing that was confirmed. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* For what a library has allocated. */
void *mem_or_abort(void *memory);

/* Zeroed. Release all of these with free(). */
void *mem_alloc(size_t count, size_t size);
#define mem_new(Type) ((Type *)mem_alloc(1, sizeof(Type)))
void *mem_copy(const void *bytes, size_t size);
char *mem_copy_text(const char *text);
char *mem_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Whether a reused block is worth giving up, rather than keep what one burst needed for ever. */
static inline bool mem_is_oversized(size_t capacity, size_t used)
{
    return capacity > 16384 && capacity / 8 > used;
}

/* Returns the heap's free pages to the system, which it would otherwise mostly keep. */
void mem_trim(void);

/* Makes room for `count` items at *items, which is a pointer of any object type. */
void mem_grow(void *items, size_t *capacity, size_t count, size_t item_size);

/* A zeroed ARRAY is empty. Growing one moves its items. The macros evaluate `array` repeatedly. */
#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot be bracketed */          \
        size_t count, capacity;                                                                    \
    }

#define array_reserve(array, wanted)                                                               \
    ((wanted) > (array)->capacity                                                                  \
         ? mem_grow(&(array)->items, &(array)->capacity, (wanted), sizeof *(array)->items)         \
         : (void)0)

#define array_push(array, ...)                                                                     \
    do {                                                                                           \
        array_reserve(array, (array)->count + 1);                                                  \
        (array)->items[(array)->count] = (__VA_ARGS__);                                            \
        (array)->count++;                                                                          \
    } while (0)

#define array_free(array)                                                                          \
    (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)
