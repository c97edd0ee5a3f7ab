#include "content/faults.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/log.h"
#include "base/unicode.h"

/* Faults quote their files, which must not be able to forge a line or drive a terminal. A quote
 * that was cut short, or a file's name, may not be UTF-8 either. */
static char *copy_printable(const char *text)
{
    char *copy = mem_copy_text(text);
    unicode_make_printable(copy);
    return copy;
}

void faults_add(Faults *faults, Severity severity, const char *file, const char *place,
                const char *cause_format, ...)
{
    size_t count = ++*(severity == FAULT_ERROR ? &faults->error_count : &faults->warning_count);
    if (count > FAULTS_KEPT_MAX + 1)
        return;
    char cause[2048];
    va_list arguments;
    va_start(arguments, cause_format);
    vsnprintf(cause, sizeof cause, cause_format, arguments);
    va_end(arguments);
    if (count > FAULTS_KEPT_MAX)
        snprintf(cause, sizeof cause, "this and any further %s are not listed",
                 severity == FAULT_ERROR ? "errors" : "warnings");

    Fault fault = {severity, copy_printable(file), copy_printable(place), copy_printable(cause)};
    array_push(&faults->list, fault);
}

void faults_print(const Faults *faults)
{
    for (size_t i = 0; i < faults->list.count; i++) {
        const Fault *fault = &faults->list.items[i];
        fprintf(stderr, "%s: %s: %s%s%s\n", fault->severity == FAULT_ERROR ? "error" : "warning",
                fault->file, fault->place, *fault->place ? ": " : "", fault->cause);
    }
}

void faults_log(const Faults *faults)
{
    for (size_t i = 0; i < faults->list.count; i++) {
        const Fault *fault = &faults->list.items[i];
        log_write(fault->severity == FAULT_ERROR ? LOG_ERROR : LOG_WARNING, "%s: %s%s%s",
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
    faults->error_count = faults->warning_count = 0;
}
