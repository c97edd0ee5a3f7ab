#include "store/policy.h"

#include "store/db.h"

Policy policy_get(Db *db)
{
    sqlite3_stmt *row =
        db_query(db, "SELECT registration = 'open', quiet_minutes FROM policy", NULL);
    return row ? (Policy){sqlite3_column_int(row, 0), sqlite3_column_int64(row, 1)} : (Policy){0};
}

void policy_set(Db *db, Policy policy)
{
    db_run(db, "UPDATE policy SET registration = ?, quiet_minutes = ?",
           DB_VALUES(db_text(policy_registration(policy)), db_int(policy.quiet_minutes)));
}
