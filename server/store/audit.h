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
/* Deletes entries that are over two years old: few enough at a time not to delay a commit.
 * True if there may be more. */
bool audit_sweep(Db *db, int64_t now_ms);

/* At most one of the first three is set. */
typedef struct {
    int64_t staff, account;
    const char *action;
    int64_t after;  /* an entry's id, or INT64_MAX for the first page */
    int64_t hidden; /* as in reports.h: decisions on reports against it are left out */
} AuditFilter;

/* Newest first. Returns a new reference. */
json_t *audit_page(Db *db, AuditFilter filter);
