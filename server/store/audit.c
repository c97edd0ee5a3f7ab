#include "store/audit.h"

#include "base/clock.h"
#include "store/listing.h"

enum { KEPT_DAYS = 2 * 365 + 1, SWEEP_ENTRIES_MAX = 2000 };

/* clang-format off */
#define PAGE_WHERE(condition) \
    "SELECT id, time_ms, staff, " NAME_OF("audit.staff") " AS staff_name, action," \
    " account AS player, " NAME_OF("audit.account") " AS player_name, detail AS \"detail{}\"" \
    " FROM audit WHERE id < ?1 AND " condition \
    " AND NOT (account IS ?5 AND action IN ('close_report', 'reopen_report'))" \
    " ORDER BY id DESC" LIMIT_TO_PAGE
/* clang-format on */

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

bool audit_sweep(Db *db, int64_t now_ms)
{
    return db_run(db,
                  "DELETE FROM audit WHERE id IN (SELECT id FROM audit ORDER BY id LIMIT ?) AND "
                  "time_ms < ?",
                  DB_VALUES(db_int(SWEEP_ENTRIES_MAX), db_int(now_ms - KEPT_DAYS * DAY_MS))) ==
           SWEEP_ENTRIES_MAX;
}

json_t *audit_page(Db *db, AuditFilter filter)
{
    const char *sql = filter.staff     ? PAGE_WHERE("staff = ?2")
                      : filter.account ? PAGE_WHERE("account = ?3")
                      : filter.action  ? PAGE_WHERE("action = ?4")
                                       : PAGE_WHERE("TRUE");
    return listing_page(db, sql,
                        DB_VALUES(db_int(filter.after), db_int(filter.staff),
                                  db_int(filter.account), db_text(filter.action),
                                  db_int(filter.hidden)),
                        "id");
}
