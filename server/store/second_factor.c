#include "store/second_factor.h"

#include <string.h>

#include "store/audit.h"
#include "store/db.h"

bool second_factor_begin(Db *db, int64_t account, const TotpSecret *secret)
{
    return db_run(db,
                  "INSERT INTO second_factor (account, secret) VALUES (?, ?)"
                  " ON CONFLICT DO UPDATE SET secret = excluded.secret WHERE NOT confirmed",
                  DB_VALUES(db_int(account), db_blob(secret, sizeof *secret)));
}

bool second_factor_secret(Db *db, int64_t account, TotpSecret *secret)
{
    sqlite3_stmt *row =
        db_query(db, "SELECT secret FROM second_factor WHERE account = ? AND length(secret) = ?",
                 DB_VALUES(db_int(account), db_int(sizeof *secret)));
    if (row)
        memcpy(secret, sqlite3_column_blob(row, 0), sizeof *secret);
    return row;
}

bool second_factor_spend(Db *db, int64_t account, int64_t step)
{
    return db_run(db,
                  "UPDATE second_factor SET confirmed = TRUE, used_step = ?2"
                  " WHERE account = ?1 AND used_step < ?2",
                  DB_VALUES(db_int(account), db_int(step)));
}

bool second_factor_remove(Db *db, int64_t staff, int64_t account, int64_t now_ms)
{
    bool removed = db_run(db, "DELETE FROM second_factor WHERE account = ? AND confirmed",
                          DB_VALUES(db_int(account)));
    if (removed)
        audit_record(db, (AuditEntry){staff, "second_factor_off", account, NULL}, now_ms);
    return removed;
}
