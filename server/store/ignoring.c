#include "store/ignoring.h"

#include "store/listing.h"

bool ignoring_add(Db *db, int64_t account, int64_t ignored)
{
    const DbValue *pair = DB_VALUES(db_int(account), db_int(ignored));
    sqlite3_stmt *others =
        db_query(db, "SELECT count(*) FROM ignoring WHERE account = ? AND ignored != ?", pair);
    if (others && sqlite3_column_int(others, 0) >= IGNORED_MAX)
        return false;
    db_run(db, "INSERT INTO ignoring (account, ignored) VALUES (?, ?) ON CONFLICT DO NOTHING",
           pair);
    return true;
}

void ignoring_remove(Db *db, int64_t account, int64_t ignored)
{
    db_run(db, "DELETE FROM ignoring WHERE account = ? AND ignored = ?",
           DB_VALUES(db_int(account), db_int(ignored)));
}

bool ignoring_holds(Db *db, int64_t account, int64_t ignored)
{
    return db_has_row(db, "SELECT 1 FROM ignoring WHERE account = ? AND ignored = ?",
                      DB_VALUES(db_int(account), db_int(ignored)));
}

json_t *ignoring_list(Db *db, int64_t account)
{
    return listing_rows(db,
                        "SELECT ignored AS player, name AS player_name"
                        " FROM ignoring JOIN account ON account.id = ignored"
                        " WHERE ignoring.account = ? ORDER BY name COLLATE NOCASE",
                        DB_VALUES(db_int(account)));
}
