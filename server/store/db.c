#include "store/db.h"

#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/table.h"

enum { BUSY_TIMEOUT_MS = 2000, REPEAT_LOG_MS = 60000 };

struct Db {
    sqlite3 *sqlite;
    Table statements; /* by the address of their SQL */
    sqlite3_stmt *latest;
    bool failed;
    int logged_code; /* of the last failure that was logged, at `logged_ms` */
    int64_t logged_ms;
};

/* The errno behind an I/O error, or 0. For a commit's, SQLite keeps it only with the write-ahead
 * log. */
static int system_cause(Db *db, int code)
{
    int cause = (uint8_t)code == SQLITE_IOERR ? sqlite3_system_errno(db->sqlite) : 0;
    sqlite3_file *log = NULL;
    if (code == SQLITE_IOERR_WRITE || code == SQLITE_IOERR_FSYNC)
        sqlite3_file_control(db->sqlite, "main", SQLITE_FCNTL_JOURNAL_POINTER, (void *)&log);
    if (log && log->pMethods)
        log->pMethods->xFileControl(log, SQLITE_FCNTL_LAST_ERRNO, &cause);
    return cause;
}

/* A fault that lasts fails every retry of every zone, so its repeats are rarely logged. */
static void fail(Db *db)
{
    db->failed = true;
    int code = sqlite3_extended_errcode(db->sqlite);
    int64_t now_ms = clock_steady_ms();
    if (code == db->logged_code && now_ms - db->logged_ms < REPEAT_LOG_MS)
        return;
    db->logged_code = code;
    db->logged_ms = now_ms;
    int cause = system_cause(db, code);
    log_error("database: %s%s%s", sqlite3_errmsg(db->sqlite), cause ? ": " : "",
              cause ? strerror(cause) : "");
}

Db *db_open(const char *path, bool writable)
{
    Db *db = mem_new(Db);
    int access = writable ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
    if (sqlite3_open_v2(path, &db->sqlite, access | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK) {
        log_error("cannot open %s: %s", path, sqlite3_errmsg(db->sqlite));
        db_close(db);
        return NULL;
    }
    sqlite3_busy_timeout(db->sqlite, BUSY_TIMEOUT_MS);
    return db;
}

void db_close(Db *db)
{
    size_t cursor = 0;
    for (sqlite3_stmt *statement; (statement = table_next(&db->statements, &cursor));)
        sqlite3_finalize(statement);
    table_free(&db->statements);
    sqlite3_close(db->sqlite);
    free(db);
}

static void end_query(Db *db)
{
    sqlite3_reset(db->latest);
    db->latest = NULL;
}

static sqlite3_stmt *prepared(Db *db, const char *sql)
{
    sqlite3_stmt *statement = table_get(&db->statements, (uintptr_t)sql);
    if (statement)
        return statement;
    sqlite3_prepare_v3(db->sqlite, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL);
    if (statement)
        table_put(&db->statements, (uintptr_t)sql, statement);
    return statement;
}

static int bind(sqlite3_stmt *statement, int parameter, DbValue value)
{
    switch (value.type) {
    case SQLITE_INTEGER:
        return sqlite3_bind_int64(statement, parameter, value.number);
    case SQLITE_TEXT:
        return sqlite3_bind_text(statement, parameter, value.bytes, -1, SQLITE_STATIC);
    case SQLITE_BLOB:
        /* A null pointer would bind NULL rather than an empty blob. */
        return sqlite3_bind_blob(statement, parameter, value.bytes ? value.bytes : "",
                                 (int)value.number, SQLITE_STATIC);
    default:
        return sqlite3_bind_null(statement, parameter);
    }
}

sqlite3_stmt *db_query(Db *db, const char *sql, const DbValue *values)
{
    end_query(db);
    if (db->failed)
        return NULL;
    db->latest = prepared(db, sql);
    bool ready = db->latest;
    for (int i = 0; ready && values && i < sqlite3_bind_parameter_count(db->latest); i++)
        ready = bind(db->latest, i + 1, values[i]) == SQLITE_OK;
    if (!ready)
        fail(db);
    return db_next(db);
}

sqlite3_stmt *db_next(Db *db)
{
    if (!db->latest || db->failed)
        return NULL;
    int result = sqlite3_step(db->latest);
    if (result == SQLITE_ROW)
        return db->latest;
    if (result != SQLITE_DONE)
        fail(db);
    end_query(db);
    return NULL;
}

bool db_has_row(Db *db, const char *sql, const DbValue *values)
{
    bool has_row = db_query(db, sql, values);
    end_query(db);
    return has_row;
}

int db_run(Db *db, const char *sql, const DbValue *values)
{
    db_query(db, sql, values);
    return db->failed ? 0 : sqlite3_changes(db->sqlite);
}

void db_script(Db *db, const char *sql)
{
    end_query(db);
    if (!db->failed && sqlite3_exec(db->sqlite, sql, NULL, NULL, NULL) != SQLITE_OK)
        fail(db);
}

const char *db_column_text(sqlite3_stmt *row, int column)
{
    const unsigned char *text = sqlite3_column_text(row, column);
    return text ? (const char *)text : "";
}

void db_savepoint_begin(Db *db)
{
    db_run(db, "SAVEPOINT part", NULL);
}

bool db_savepoint_end(Db *db, bool keep)
{
    keep &= !db->failed;
    if (sqlite3_get_autocommit(db->sqlite))
        return false;
    db->failed = false;
    if (!keep)
        db_run(db, "ROLLBACK TO part", NULL);
    db_run(db, "RELEASE part", NULL);
    /* What could not be undone must not be committed. */
    if (db->failed)
        sqlite3_exec(db->sqlite, "ROLLBACK", NULL, NULL, NULL);
    return keep;
}

bool db_failed(const Db *db)
{
    return db->failed;
}

void db_reset(Db *db)
{
    end_query(db);
    if (!sqlite3_get_autocommit(db->sqlite))
        sqlite3_exec(db->sqlite, "ROLLBACK", NULL, NULL, NULL);
    db->failed = false;
}
