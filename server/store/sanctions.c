#include "store/sanctions.h"

#include <stdio.h>

#include "store/listing.h"

/* clang-format off */
#define SELECT_SHOWN \
    "SELECT id, kind, reason, staff, " NAME_OF("sanction.staff") " AS staff_name, created_ms," \
    " expires_ms, lifted_ms, " IN_FORCE("?1") " AS \"active?\" FROM sanction"
/* clang-format on */

static const char *const KINDS[] = {[SANCTION_MUTE] = "mute", [SANCTION_BAN] = "ban"};

bool sanctions_find(Db *db, int64_t account, SanctionKind kind, int64_t now_ms, Sanction *found)
{
    sqlite3_stmt *row = db_query(db,
                                 "SELECT staff, expires_ms, reason FROM sanction"
                                 " WHERE account = ?1 AND kind = ?2 AND " IN_FORCE("?3"),
                                 DB_VALUES(db_int(account), db_text(KINDS[kind]), db_int(now_ms)));
    if (!row)
        return false;
    *found = (Sanction){kind, account, .staff = sqlite3_column_int64(row, 0),
                        .expires_ms = sqlite3_column_int64(row, 1)};
    snprintf(found->reason.text, sizeof found->reason.text, "%s", db_column_text(row, 2));
    return true;
}

int64_t sanctions_impose(Db *db, const Sanction *sanction, int64_t now_ms)
{
    sanctions_lift(db, sanction->account, sanction->kind, now_ms);
    sqlite3_stmt *row =
        db_query(db,
                 "INSERT INTO sanction (account, kind, reason, staff, created_ms, expires_ms)"
                 " VALUES (?, ?, ?, nullif(?, 0), ?, nullif(?, 0)) RETURNING id",
                 DB_VALUES(db_int(sanction->account), db_text(KINDS[sanction->kind]),
                           db_text(sanction->reason.text), db_int(sanction->staff), db_int(now_ms),
                           db_int(sanction->expires_ms)));
    return row ? sqlite3_column_int64(row, 0) : 0;
}

bool sanctions_lift(Db *db, int64_t account, SanctionKind kind, int64_t now_ms)
{
    return db_run(
        db,
        "UPDATE sanction SET lifted_ms = ?3 WHERE account = ?1 AND kind = ?2 AND " IN_FORCE("?3"),
        DB_VALUES(db_int(account), db_text(KINDS[kind]), db_int(now_ms)));
}

json_t *sanctions_show(Db *db, int64_t id, int64_t now_ms)
{
    return listing_row(db, SELECT_SHOWN " WHERE id = ?2", DB_VALUES(db_int(now_ms), db_int(id)));
}

json_t *sanctions_history(Db *db, int64_t account, int64_t now_ms)
{
    return listing_rows(db, SELECT_SHOWN " WHERE account = ?2 ORDER BY id DESC LIMIT ?3",
                        DB_VALUES(db_int(now_ms), db_int(account), db_int(PAGE_ROWS)));
}
