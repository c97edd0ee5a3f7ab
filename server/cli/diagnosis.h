/* diagnosis.h: what to tell the operator of a database that must not be used. */
#pragma once

#include "cli/settings.h"
#include "store/inspect.h"

/* Both are NULL if nothing is wrong. */
typedef struct {
    char *fault, *remedy;
} Diagnosis;

/* `verdict` is of the state folder's database. A blank one is a fault only where there are signs
 * of an earlier game, which a new world would hide, and whose backups it would replace. */
Diagnosis diagnose_database(const Settings *settings, const Verdict *verdict);
void diagnosis_free(Diagnosis *diagnosis);
