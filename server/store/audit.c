#include "store/audit.h"

#include "store/db.h"

void audit_record(Db *db, AuditEntry entry, int64_t now_ms)
{
    char *detail = json_dumps(entry.detail, JSON_COMPACT);
    db_run(db,
           "INSERT INTO audit (time_ms, staff, action, account, detail)"
           " VALUES (?, nullif(?, 0), ?, nullif(?, 0), coalesce(?, '{}'))",
           DB_VALUES(db_int(now_ms), db_int(entry.staff), db_text(entry.action),
                     db_int(entry.account), db_text(detail)));
    free(detail);
    json_decref(entry.detail);
}
