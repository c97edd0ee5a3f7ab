#include "base/memory.h"

#include <malloc.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/log.h"

void *mem_or_abort(void *memory)
{
    if (!memory) {
        log_error("out of memory");
        abort();
    }
    return memory;
}

void *mem_alloc(size_t count, size_t size)
{
    return mem_or_abort(count && size ? calloc(count, size) : calloc(1, 1));
}

void *mem_copy(const void *bytes, size_t size)
{
    void *copy = mem_alloc(size, 1);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *mem_copy_text(const char *text)
{
    return mem_or_abort(strdup(text));
}

char *mem_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = NULL;
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return mem_or_abort(length < 0 ? NULL : text);
}

void mem_trim(void)
{
    malloc_trim(0);
}

void mem_grow(void *items, size_t *capacity, size_t count, size_t item_size)
{
    size_t doubled = *capacity ? *capacity * 2 : 4;
    *capacity = count > doubled ? count : doubled;

    /* Copied rather than cast, because the caller's pointer is not a void pointer. */
    void *memory = NULL;
    memcpy(&memory, items, sizeof memory);
    memory = mem_or_abort(reallocarray(memory, *capacity, item_size));
    memcpy(items, &memory, sizeof memory);
}
