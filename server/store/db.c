#include "store/db.h"

#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/disk.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/table.h"

enum { BUSY_TIMEOUT_MS = 2000, REPEAT_LOG_MS = 60000 };

struct Db {
    sqlite3 *sqlite;
    Table statements; /* by the address of their SQL */
    sqlite3_stmt *latest;
    bool failed, is_quiet;
    DbFailure failure;
    int logged_code; /* of the last failure that was logged, at `logged_ms` */
    int64_t logged_ms;
};

/* The errno behind a failure to open, read or write, or 0. For a commit's, SQLite keeps it only
 * with the write-ahead log. */
static int system_cause(Db *db, int code)
{
    bool has_cause = (uint8_t)code == SQLITE_IOERR || (uint8_t)code == SQLITE_CANTOPEN;
    int cause = has_cause ? sqlite3_system_errno(db->sqlite) : 0;
    sqlite3_file *log = NULL;
    if (code == SQLITE_IOERR_WRITE || code == SQLITE_IOERR_FSYNC)
        sqlite3_file_control(db->sqlite, "main", SQLITE_FCNTL_JOURNAL_POINTER, (void *)&log);
    if (log && log->pMethods)
        log->pMethods->xFileControl(log, SQLITE_FCNTL_LAST_ERRNO, &cause);
    return cause;
}

static void note_failure(Db *db)
{
    db->failed = true;
    int code = db->failure.code = sqlite3_extended_errcode(db->sqlite);
    int cause = system_cause(db, code);
    snprintf(db->failure.text, sizeof db->failure.text, "%s%s%s", sqlite3_errmsg(db->sqlite),
             cause ? ": " : "", cause ? strerror(cause) : "");
}

/* A fault that lasts fails every retry of every zone, so its repeats are rarely logged. */
static void fail(Db *db)
{
    note_failure(db);
    int64_t now_ms = clock_steady_ms();
    bool repeats = db->failure.code == db->logged_code && now_ms - db->logged_ms < REPEAT_LOG_MS;
    if (db->is_quiet || repeats)
        return;
    db->logged_code = db->failure.code;
    db->logged_ms = now_ms;
    log_error("database: %s", db->failure.text);
}

/* Some builds of SQLite take any name that starts with "file:" for a URI, so every name is made
 * into one. */
static char *uri_of(const char *path, const char *query)
{
    sqlite3_str *uri = sqlite3_str_new(NULL);
    sqlite3_str_appendall(uri, "file:");
    for (const char *c = path; *c; c++)
        sqlite3_str_appendf(uri, "%%%02x", (unsigned char)*c);
    sqlite3_str_appendall(uri, query);
    return sqlite3_str_finish(uri);
}

static Db *open_file(const char *path, const char *query, int access)
{
    Db *db = mem_new(Db);
    char *uri = uri_of(path, query);
    int flags = access | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;
    if (uri && sqlite3_open_v2(uri, &db->sqlite, flags, NULL) == SQLITE_OK) {
        sqlite3_busy_timeout(db->sqlite, BUSY_TIMEOUT_MS);
        /* Any file may have been restored from elsewhere. */
        sqlite3_db_config(db->sqlite, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
        sqlite3_db_config(db->sqlite, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    } else {
        note_failure(db);
    }
    sqlite3_free(uri);
    return db;
}

Db *db_open(const char *path, bool writable)
{
    int access = writable ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
    Db *db = open_file(path, "", access);
    if (db->failed)
        log_error("cannot open %s: %s", path, db->failure.text);
    else if (writable && sqlite3_db_readonly(db->sqlite, "main")) /* SQLite settles for reading. */
        log_error("cannot write to %s: check its owner and mode", path);
    else
        return db;
    db_close(db);
    return NULL;
}

/* -1 if it has none. */
static int64_t log_bytes_of(const char *path)
{
    char *log = mem_format("%s-wal", path);
    int64_t bytes = disk_file_bytes(log);
    free(log);
    return bytes;
}

Db *db_open_untouched(const char *path, bool is_at_rest)
{
    int64_t log_bytes = log_bytes_of(path);
    /* A read-only connection could not remove the log and index that opening creates. */
    Db *db = is_at_rest && log_bytes <= 0 ? open_file(path, "?immutable=1", SQLITE_OPEN_READONLY)
                                          : open_file(path, "", SQLITE_OPEN_READWRITE);
    db->is_quiet = true;
    if (!db->failed)
        sqlite3_db_config(db->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, log_bytes >= 0, NULL);
    db_script(db, "PRAGMA query_only = ON; PRAGMA cell_size_check = ON");
    return db;
}

sqlite3 *db_handle(Db *db)
{
    return db->sqlite;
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

bool db_has_table(Db *db, const char *name)
{
    return db_has_row(db, "SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?",
                      DB_VALUES(db_text(name)));
}

int64_t db_number(Db *db, const char *sql)
{
    sqlite3_stmt *row = db_query(db, sql, NULL);
    int64_t number = row ? sqlite3_column_int64(row, 0) : 0;
    end_query(db);
    return number;
}

int db_run(Db *db, const char *sql, const DbValue *values)
{
    /* Changes are counted only once a statement has run to its end. */
    for (sqlite3_stmt *row = db_query(db, sql, values); row;)
        row = db_next(db);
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

bool db_empty_log(Db *db)
{
    sqlite3_busy_timeout(db->sqlite, 0);
    int result =
        sqlite3_wal_checkpoint_v2(db->sqlite, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(db->sqlite, BUSY_TIMEOUT_MS);
    return result == SQLITE_OK;
}

bool db_failed(const Db *db)
{
    return db->failed;
}

const DbFailure *db_failure(const Db *db)
{
    return db->failed ? &db->failure : NULL;
}

void db_reset(Db *db)
{
    end_query(db);
    if (!sqlite3_get_autocommit(db->sqlite))
        sqlite3_exec(db->sqlite, "ROLLBACK", NULL, NULL, NULL);
    db->failed = false;
}
