#include "store/outbox.h"

#include "base/memory.h"
#include "store/db.h"

/* After each failure in turn. The last repeats. */
static const int32_t PAUSES_S[] = {1, 5, 20, 60, 3 * 60, 10 * 60};

static int64_t pause_ms(size_t earlier_failures)
{
    size_t last = COUNT_OF(PAUSES_S) - 1;
    return PAUSES_S[earlier_failures < last ? earlier_failures : last] * INT64_C(1000);
}

bool outbox_add(Db *db, TokenPurpose purpose, int64_t account, int64_t now_ms)
{
    db_run(db, "INSERT INTO outbox (account, purpose, expires_ms) VALUES (?, ?, ?)",
           DB_VALUES(db_int(account), db_text(token_purpose_name(purpose)),
                     db_int(now_ms + token_lifetime_ms(purpose))));
    return !db_run(db,
                   "DELETE FROM outbox WHERE (SELECT count(*) FROM outbox) > ?"
                   " AND id = (SELECT id FROM outbox ORDER BY failures DESC, id DESC LIMIT 1)",
                   DB_VALUES(db_int(OUTBOX_MAX)));
}

bool outbox_next(Db *db, bool retries, int64_t now_ms, OwedMail *mail)
{
    /* A time further off than any pause means that the clock has been put back. */
    sqlite3_stmt *row =
        db_query(db,
                 "SELECT outbox.id, account, purpose = ?1, expires_ms, failures,"
                 " iif(due_ms - ?2 BETWEEN 0 AND ?3, due_ms - ?2, 0) AS wait_ms"
                 " FROM outbox CROSS JOIN account ON account.id = account"
                 " WHERE due_ms IS NOT NULL AND (?4 OR failures = 0) AND email NOT IN"
                 "  (SELECT email FROM outbox CROSS JOIN account ON account.id = account"
                 "   WHERE due_ms IS NULL)"
                 " ORDER BY wait_ms, failures, outbox.id LIMIT 1",
                 DB_VALUES(db_text(token_purpose_name(TOKEN_RESET)), db_int(now_ms),
                           db_int(pause_ms(SIZE_MAX)), db_int(retries)));
    if (row)
        *mail = (OwedMail){
            .id = sqlite3_column_int64(row, 0),
            .account = sqlite3_column_int64(row, 1),
            .purpose = sqlite3_column_int(row, 2) ? TOKEN_RESET : TOKEN_CONFIRM,
            .expires_ms = sqlite3_column_int64(row, 3),
            .failures = sqlite3_column_int(row, 4),
            .wait_ms = sqlite3_column_int64(row, 5),
        };
    return row;
}

void outbox_claim(Db *db, int64_t id)
{
    db_run(db, "UPDATE outbox SET due_ms = NULL WHERE id = ?", DB_VALUES(db_int(id)));
}

void outbox_remove(Db *db, int64_t id)
{
    db_run(db, "DELETE FROM outbox WHERE id = ?", DB_VALUES(db_int(id)));
}

void outbox_defer(Db *db, const OwedMail *mail, int64_t now_ms)
{
    db_run(db, "UPDATE outbox SET failures = failures + 1, due_ms = ? WHERE id = ?",
           DB_VALUES(db_int(now_ms + pause_ms((size_t)mail->failures)), db_int(mail->id)));
}

void outbox_resume(Db *db)
{
    db_run(db, "UPDATE outbox SET due_ms = 0", NULL);
}
