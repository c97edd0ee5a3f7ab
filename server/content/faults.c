#include "content/faults.h"

#include <stdarg.h>
#include <stdio.h>

void faults_add(Faults *faults, Severity severity, const char *file, const char *place,
                const char *cause_format, ...)
{
    char cause[512];
    va_list arguments;
    va_start(arguments, cause_format);
    vsnprintf(cause, sizeof cause, cause_format, arguments);
    va_end(arguments);

    Fault fault = {severity, mem_copy_text(file), mem_copy_text(place), mem_copy_text(cause)};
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
