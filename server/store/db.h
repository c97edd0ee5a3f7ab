/* db.h: one SQLite connection, with its prepared statements.
 * A failure is logged and remembered, and later statements do nothing until it is cleared, so a
 * run of statements needs one check at its end.
 * Never open a database's file in another way while this process has a connection to it: closing
 * any descriptor of a file drops all the locks that the process holds on it.
 * Threads: one at a time. */
#pragma once

#include <sqlite3.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Db Db;

typedef struct {
    int type; /* SQLITE_INTEGER, SQLITE_TEXT, SQLITE_BLOB or SQLITE_NULL */
    int64_t number;
    const void *bytes;
} DbValue;

static inline DbValue db_int(int64_t number)
{
    return (DbValue){SQLITE_INTEGER, number, NULL};
}

static inline DbValue db_id(uint64_t id)
{
    return db_int((int64_t)id);
}

/* NULL gives SQL's NULL. */
static inline DbValue db_text(const char *text)
{
    return (DbValue){text ? SQLITE_TEXT : SQLITE_NULL, 0, text};
}

static inline DbValue db_blob(const void *bytes, size_t size)
{
    return (DbValue){SQLITE_BLOB, (int64_t)size, bytes};
}

/* A value for each of a statement's parameters. */
#define DB_VALUES(...) ((const DbValue[]){__VA_ARGS__})

/* NULL, with the cause logged, on failure. */
Db *db_open(const char *path, bool writable);
void db_close(Db *db);

/* For reading a file that may be damaged, or not ours. The file and its write-ahead log keep every
 * byte, and nothing is left beside them. It must not be empty, or SQLite would delete that log.
 * Nobody may be writing to one that `is_at_rest`, which can be on a read-only disk.
 * Never NULL, and no failure is logged: see db_failure. */
Db *db_open_untouched(const char *path, bool is_at_rest);
/* For what SQL cannot ask of SQLite. */
sqlite3 *db_handle(Db *db);

/* Runs a statement and returns it at its first row, or NULL if it has none. `sql` is a literal:
 * its address finds the prepared statement. Rows, and the values passed, are needed until the next
 * statement on this connection. */
sqlite3_stmt *db_query(Db *db, const char *sql, const DbValue *values);
/* The next row of the latest query, or NULL. */
sqlite3_stmt *db_next(Db *db);
/* Whether a query has any row. It ends the query, whose snapshot would keep the log from reuse. */
bool db_has_row(Db *db, const char *sql, const DbValue *values);
bool db_has_table(Db *db, const char *name);
/* The first value of a query that takes none, or 0. It ends the query. */
int64_t db_number(Db *db, const char *sql);
/* Runs a statement and returns how many rows it changed. */
int db_run(Db *db, const char *sql, const DbValue *values);
/* Runs statements that take no values. */
void db_script(Db *db, const char *sql);

/* A row's text, or "" for NULL. */
const char *db_column_text(sqlite3_stmt *row, int column);

/* Within a transaction, brackets statements that stand or fall together. The end undoes them unless
 * `keep` is set and none failed, and returns whether they stand. Undoing clears their failure,
 * unless that has ended the whole transaction. */
void db_savepoint_begin(Db *db);
bool db_savepoint_end(Db *db, bool keep);

/* Outside a transaction, folds the write-ahead log into the file and empties it. It waits for
 * nobody, so it is false while anyone else is reading or writing. */
bool db_empty_log(Db *db);

typedef struct {
    int code; /* extended */
    char text[200];
} DbFailure;

bool db_failed(const Db *db);
/* NULL unless it has failed. */
const DbFailure *db_failure(const Db *db);
/* Ends the latest query and any transaction, undoing it, and clears a failure. */
void db_reset(Db *db);
