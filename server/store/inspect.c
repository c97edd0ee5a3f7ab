#include "store/inspect.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "store/db.h"
#include "store/migrate.h"
#include "store/seal.h"

enum { INSTRUCTIONS_BETWEEN_LOOKS = 10000 };

static const Verdict SOUND = {.condition = FILE_SOUND};

__attribute__((format(printf, 2, 3))) static Verdict unsound(FileCondition condition,
                                                             const char *format, ...)
{
    Verdict verdict = {.condition = condition};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(verdict.text, sizeof verdict.text, format, arguments);
    va_end(arguments);
    /* It may quote the file. */
    for (char *c = verdict.text; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = ' ';
    return verdict;
}

static Verdict judge_file(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT ? unsound(FILE_BLANK, "is missing")
                               : unsound(FILE_UNREADABLE, "cannot be read (%s)", strerror(errno));
    if (!S_ISREG(status.st_mode))
        return unsound(FILE_UNREADABLE, "is not a plain file");
    if (status.st_size == 1) /* SQLite would take it for empty. */
        return unsound(FILE_DAMAGED, "is damaged (it is cut short)");
    return status.st_size ? SOUND : unsound(FILE_BLANK, "is empty");
}

static Verdict judge_failure(const DbFailure *failure)
{
    switch ((uint8_t)failure->code) {
    case SQLITE_CORRUPT:
    case SQLITE_ERROR: /* Our statements are sound, so the header or the schema is not. */
        return unsound(FILE_DAMAGED, "is damaged (%s)", failure->text);
    case SQLITE_NOTADB:
        return unsound(FILE_DAMAGED, "is damaged, or is not a database");
    default:
        return unsound(FILE_UNREADABLE, "cannot be read (%s)", failure->text);
    }
}

static Verdict judge_tables(Db *db, int format)
{
    Db *model = migrate_model(format);
    if (!model)
        return unsound(FILE_UNREADABLE, "cannot be checked");
    Verdict verdict = SOUND;
    const char *sql = "SELECT name FROM sqlite_schema WHERE type = 'table'";
    for (sqlite3_stmt *row = db_query(model, sql, NULL); row && !verdict.condition;
         row = db_next(model)) {
        const char *table = db_column_text(row, 0);
        if (!db_has_table(db, table))
            verdict = unsound(FILE_FOREIGN, "is not Tilehold's (it has no table \"%s\")", table);
    }
    db_close(model);
    return verdict;
}

static Verdict judge_schema(Db *db, int format)
{
    if (format > migrate_newest_format())
        return unsound(FILE_NEWER,
                       "is from a newer Tilehold (it has format %d, and this one reads up to %d)",
                       format, migrate_newest_format());
    if (format > 0)
        return judge_tables(db, format);
    return format || db_has_row(db, "SELECT 1 FROM sqlite_schema", NULL)
               ? unsound(FILE_FOREIGN, "is not Tilehold's")
               : unsound(FILE_BLANK, "is empty");
}

static Verdict judge_contents(Db *db, Depth depth)
{
    /* Each row is looked up in each index, which thrashes the usual 2 MiB of cache. */
    if (depth == DEPTH_INDEXES)
        db_script(db, "PRAGMA cache_size = -32768");
    sqlite3_stmt *row = db_query(
        db, depth == DEPTH_PAGES ? "PRAGMA quick_check(1)" : "PRAGMA integrity_check(1)", NULL);
    const char *finding = row ? db_column_text(row, 0) : "";
    const char *last_line = strrchr(finding, '\n');
    return strcmp(finding, "ok") == 0
               ? SOUND
               : unsound(FILE_DAMAGED, "is damaged (%s)", last_line ? last_line + 1 : finding);
}

static Verdict judge(Db *db, const char *path, Inspection inspection)
{
    db_script(db, "BEGIN");
    int format = migrate_format_of(db);
    Verdict verdict = judge_schema(db, format);
    if (!verdict.condition && inspection.use == DB_AT_REST && !seal_is_intact(db, path))
        verdict = unsound(FILE_DAMAGED, "is damaged (it does not match its checksum)");
    if (!verdict.condition && inspection.depth > DEPTH_SCHEMA)
        verdict = judge_contents(db, inspection.depth);
    verdict.format = format;
    return db_failed(db) ? judge_failure(db_failure(db)) : verdict;
}

static int is_cancelled(void *flag)
{
    return *(const atomic_bool *)flag;
}

bool verdict_is_outdated(const Verdict *verdict)
{
    return !verdict->condition && verdict->format < migrate_newest_format();
}

Db *inspect_and_open(const char *path, Inspection inspection, Verdict *verdict)
{
    *verdict = judge_file(path);
    if (verdict->condition)
        return NULL;
    Db *db = db_open_untouched(path, inspection.use == DB_AT_REST);
    if (inspection.cancelled && !db_failed(db))
        sqlite3_progress_handler(db_handle(db), INSTRUCTIONS_BETWEEN_LOOKS, is_cancelled,
                                 (void *)inspection.cancelled);
    *verdict = judge(db, path, inspection);
    if (!verdict->condition)
        return db;
    db_close(db);
    return NULL;
}

Verdict inspect(const char *path, Inspection inspection)
{
    Verdict verdict;
    Db *db = inspect_and_open(path, inspection, &verdict);
    if (db)
        db_close(db);
    return verdict;
}
