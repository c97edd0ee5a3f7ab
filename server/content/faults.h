/* faults.h: everything that is wrong with some content, so that one run can report it all.
 * A zeroed Faults is empty. */
#pragma once

#include "base/memory.h"

enum { FAULTS_KEPT_MAX = 10000 }; /* of each severity; one more then says so */

typedef enum { FAULT_WARNING, FAULT_ERROR } Severity;

typedef struct {
    Severity severity;
    char *file;
    char *place; /* such as `layer "Ground"` or `slime.damage`; may be empty */
    char *cause;
} Fault;

typedef struct {
    ARRAY(Fault) list;
    size_t error_count, warning_count; /* with those that are not listed */
} Faults;

void faults_add(Faults *faults, Severity severity, const char *file, const char *place,
                const char *cause_format, ...) __attribute__((format(printf, 5, 6)));
/* A line for each, on standard error. */
void faults_print(const Faults *faults);
/* The same for the daemon, in its log. */
void faults_log(const Faults *faults);
void faults_free(Faults *faults);
