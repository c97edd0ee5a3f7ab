#include "store/migrate.h"

#include <stdio.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "store/db.h"
#include "store/seal.h"

/* The files of sql/, in order. */
static const char *const MIGRATIONS[] = {
#include "store/migrations.inc"
};

int migrate_newest_format(void)
{
    return (int)COUNT_OF(MIGRATIONS);
}

int migrate_format_of(Db *db)
{
    return (int)db_number(db, "PRAGMA user_version");
}

static bool is_known(int format, const char *path)
{
    bool known = format >= 0 && format <= migrate_newest_format();
    if (!known)
        log_error("%s has format %d, but this Tilehold reads up to %d: upgrade Tilehold", path,
                  format, migrate_newest_format());
    return known;
}

static void advance(Db *db, int from, int to)
{
    for (int format = from; format < to; format++)
        db_script(db, MIGRATIONS[format]);
    char record[64];
    snprintf(record, sizeof record, "PRAGMA user_version = %d", to);
    db_script(db, record);
}

static bool set_up_writing(Db *db, const char *path)
{
    /* A mode that cannot be had is no error: the answer is the mode that stays. */
    sqlite3_stmt *row = db_query(db, "PRAGMA journal_mode = WAL", NULL);
    const char *mode = row ? db_column_text(row, 0) : "";
    if (row && strcmp(mode, "wal") != 0 && strcmp(mode, "memory") != 0) {
        log_error("%s cannot have a write-ahead log: keep it on a local disk", path);
        return false;
    }
    /* Without a limit, a log that grew behind a long reader would keep its size. */
    db_script(db, "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                  "PRAGMA journal_size_limit = 16777216");
    seal_remove(db);
    return !db_failed(db);
}

static bool upgrade(Db *db, const char *path)
{
    db_script(db, "BEGIN IMMEDIATE");
    /* Read again under the lock, as another process may have got here first. */
    int format = migrate_format_of(db);
    if (!is_known(format, path))
        return false;
    advance(db, format, migrate_newest_format());
    db_script(db, "COMMIT");
    return !db_failed(db);
}

bool migrate(Db *db, const char *path)
{
    int format = migrate_format_of(db);
    bool succeeded = is_known(format, path) && set_up_writing(db, path) &&
                     (format == migrate_newest_format() || upgrade(db, path));
    if (db_failed(db))
        log_error("cannot use %s as a database", path);
    db_reset(db);
    return succeeded;
}

Db *migrate_model(int format)
{
    Db *db = db_open(":memory:", true);
    if (db)
        advance(db, 0, format);
    return db;
}
