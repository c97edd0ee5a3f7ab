/* audit.h: the record of what staff have done. docs/api-staff.md lists the actions. */
#pragma once

#include <jansson.h>

#include "store/store.h"

typedef struct {
    int64_t staff; /* 0 for the command line */
    const char *action;
    int64_t account; /* whom it concerned; 0 for nobody */
    json_t *detail;  /* an object, or NULL. Recording releases it. */
} AuditEntry;

/* In the StoreJob that does the deed, so that neither stands without the other. */
void audit_record(Db *db, AuditEntry entry, int64_t now_ms);
