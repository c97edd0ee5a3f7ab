#include "store/departed.h"

#include "base/clock.h"
#include "base/memory.h"
#include "store/accounts.h"
#include "store/db.h"
#include "store/sanctions.h"

/* A sweep holds up every player's saves while it runs. */
enum { SWEPT_MAX = 200 };

/* A condition on a row of `departed`, at the time ?1. */
#define STILL_BANNED                                                                               \
    "EXISTS (SELECT 1 FROM sanction WHERE sanction.account = departed.account AND kind = 'ban'"    \
    " AND " IN_FORCE("?1") ")"

bool departed_bars_name(Db *db, const NameShapes *shapes, int64_t now_ms)
{
    return db_query(db, "SELECT 1 FROM departed WHERE " SHAPED_LIKE("?2, ?3") " AND " STILL_BANNED,
                    DB_VALUES(db_int(now_ms), db_text(shapes->written), db_text(shapes->folded)));
}

bool departed_bars_email(Db *db, const char *email, int64_t now_ms)
{
    return db_query(db, "SELECT 1 FROM departed WHERE email = ?2 AND " STILL_BANNED,
                    DB_VALUES(db_int(now_ms), db_text(email)));
}

static void forget(Db *db, int64_t account)
{
    static const char *const STATEMENTS[] = {
        "DELETE FROM sanction WHERE account = ?",
        /* A reporter who has been away all this time still has word waiting, with the name. */
        ("DELETE FROM pending WHERE kind = 'REPORT_UPHELD'"
         " AND (account, number) IN (SELECT reporter, id FROM report WHERE account = ?)"),
        "DELETE FROM report WHERE account = ?",
        /* That staff acted stays on record. The details hold names, titles and reasons. */
        "UPDATE audit SET detail = '{}' WHERE account = ?",
        "DELETE FROM departed WHERE account = ?",
    };
    for (size_t i = 0; i < COUNT_OF(STATEMENTS); i++)
        db_run(db, STATEMENTS[i], DB_VALUES(db_int(account)));
}

bool departed_sweep(Db *db, int64_t now_ms)
{
    int64_t cutoff_ms = now_ms - DEPARTED_KEPT_DAYS * DAY_MS;
    int swept = 0;
    for (; swept < SWEPT_MAX; swept++) {
        sqlite3_stmt *row = db_query(
            db, "SELECT account FROM departed WHERE deleted_ms <= ? ORDER BY deleted_ms LIMIT 1",
            DB_VALUES(db_int(cutoff_ms)));
        if (!row)
            break;
        forget(db, sqlite3_column_int64(row, 0));
    }
    db_run(db, "UPDATE departed SET email = NULL WHERE email IS NOT NULL AND NOT " STILL_BANNED,
           DB_VALUES(db_int(now_ms)));
    return swept == SWEPT_MAX;
}
