#include "store/sessions.h"

#include "store/db.h"

Secret sessions_start(Db *db, int64_t account, int64_t now_ms, int64_t *displaced)
{
    Secret cookie = secret_create();
    SecretHash hash = secret_hash(cookie.text);
    db_run(db, "INSERT INTO session (account, hash, expires_ms) VALUES (?, ?, ?)",
           DB_VALUES(db_int(account), db_blob(&hash, sizeof hash),
                     db_int(now_ms + SESSION_LIFETIME_S * INT64_C(1000))));

    sqlite3_stmt *row =
        db_query(db, "SELECT id FROM session WHERE account = ? ORDER BY id DESC LIMIT 1 OFFSET ?",
                 DB_VALUES(db_int(account), db_int(SESSIONS_AN_ACCOUNT_MAX)));
    *displaced = row ? sqlite3_column_int64(row, 0) : 0;
    if (*displaced)
        sessions_end(db, *displaced);
    return cookie;
}

bool sessions_find(Db *db, const char *cookie, int64_t now_ms, Session *session)
{
    SecretHash hash = secret_hash(cookie);
    sqlite3_stmt *row = db_query(
        db, "SELECT id, account, expires_ms FROM session WHERE hash = ? AND expires_ms > ?",
        DB_VALUES(db_blob(&hash, sizeof hash), db_int(now_ms)));
    if (row)
        *session = (Session){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                             sqlite3_column_int64(row, 2)};
    return row;
}

void sessions_end(Db *db, int64_t id)
{
    db_run(db, "DELETE FROM session WHERE id = ?", DB_VALUES(db_int(id)));
}

void sessions_end_all(Db *db, int64_t account, int64_t spared)
{
    db_run(db, "DELETE FROM session WHERE account = ? AND id != ?",
           DB_VALUES(db_int(account), db_int(spared)));
}

void sessions_sweep(Db *db, int64_t now_ms)
{
    db_run(db, "DELETE FROM session WHERE expires_ms <= ?", DB_VALUES(db_int(now_ms)));
}
