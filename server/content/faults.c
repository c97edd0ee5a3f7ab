#include "content/faults.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unicode/utf8.h>

/* Faults quote their files, which must not be able to forge a line or drive a terminal. A quote
 * that was cut short, or a file's name, may not be UTF-8 either. */
static char *copy_printable(const char *text)
{
    char *copy = mem_copy_text(text);
    for (int32_t next = 0; copy[next];) {
        int32_t start = next;
        UChar32 character = 0;
        U8_NEXT((const uint8_t *)copy, next, -1, character);
        if (character < ' ' || (character >= 0x7f && character < 0xa0))
            memset(copy + start, '?', (size_t)(next - start));
    }
    return copy;
}

void faults_add(Faults *faults, Severity severity, const char *file, const char *place,
                const char *cause_format, ...)
{
    char cause[2048];
    va_list arguments;
    va_start(arguments, cause_format);
    vsnprintf(cause, sizeof cause, cause_format, arguments);
    va_end(arguments);

    Fault fault = {severity, copy_printable(file), copy_printable(place), copy_printable(cause)};
    array_push(&faults->list, fault);
    faults->error_count += severity == FAULT_ERROR;
}

void faults_print(const Faults *faults)
{
    for (size_t i = 0; i < faults->list.count; i++) {
        const Fault *fault = &faults->list.items[i];
        fprintf(stderr, "%s: %s: %s%s%s\n", fault->severity == FAULT_ERROR ? "error" : "warning",
                fault->file, fault->place, *fault->place ? ": " : "", fault->cause);
    }
}

void faults_free(Faults *faults)
{
    for (size_t i = 0; i < faults->list.count; i++) {
        free(faults->list.items[i].file);
        free(faults->list.items[i].place);
        free(faults->list.items[i].cause);
    }
    array_free(&faults->list);
    faults->error_count = 0;
}
