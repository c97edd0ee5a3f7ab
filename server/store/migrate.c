#include "store/migrate.h"

#include <stdio.h>

#include "base/log.h"
#include "base/memory.h"

/* The files of sql/, in order. A database's user_version counts those that it has had. */
static const char *const MIGRATIONS[] = {
#include "store/migrations.inc"
};

static int read_version(Db *db)
{
    sqlite3_stmt *row = db_query(db, "PRAGMA user_version", NULL);
    return row ? sqlite3_column_int(row, 0) : 0;
}

bool migrate(Db *db, const char *path)
{
    const int newest = (int)COUNT_OF(MIGRATIONS);
    int version = read_version(db);
    if (version < 0 || version > newest) {
        log_error("%s has format %d, but this Tilehold reads up to %d: upgrade Tilehold", path,
                  version, newest);
        return false;
    }
    db_script(db, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                  "PRAGMA secure_delete = ON");

    if (version < newest) {
        db_script(db, "BEGIN IMMEDIATE");
        /* Read again under the lock, as another process may have got here first. */
        for (version = read_version(db); version < newest; version++)
            db_script(db, MIGRATIONS[version]);
        char finish[64];
        snprintf(finish, sizeof finish, "PRAGMA user_version = %d; COMMIT", version);
        db_script(db, finish);
    }

    bool succeeded = !db_failed(db);
    if (!succeeded)
        log_error("cannot use %s as a database", path);
    db_reset(db);
    return succeeded;
}
