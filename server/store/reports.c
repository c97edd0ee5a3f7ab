#include "store/reports.h"

#include "base/clock.h"
#include "store/listing.h"

enum { SWEPT_MAX = 500 /* so that no save waits long */ };

/* clang-format off */
#define COLUMNS                                                                                    \
    "id, " REPORT_KIND " AS kind, created_ms,"                                                     \
    " reporter, " NAME_OF("report.reporter") " AS reporter_name,"                                  \
    " account AS player, " NAME_OF("report.account") " AS player_name, reason, text, sprite,"      \
    " (SELECT version FROM sprite WHERE sprite.id = report.sprite AND status = 'approved')"        \
    " AS sprite_version,"                                                                          \
    " guild, (SELECT name FROM guild WHERE guild.id = report.guild) AS guild_name, outcome, note," \
    " staff, " NAME_OF("report.staff") " AS staff_name, closed_ms"
/* clang-format on */

/* Someone who speaks and then deletes their account can still be reported. This keeps their name,
 * and starts the time after which the report is swept. */
static void remember_if_departed(Db *db, int64_t account, const char *name, int64_t now_ms)
{
    db_run(db,
           "INSERT INTO departed (account, name, deleted_ms) SELECT ?1, ?2, ?3"
           " WHERE NOT EXISTS (SELECT 1 FROM account WHERE id = ?1) ON CONFLICT DO NOTHING",
           DB_VALUES(db_int(account), db_text(name), db_int(now_ms)));
}

bool reports_add(Db *db, const NewReport *report, int64_t now_ms)
{
    const DbValue *values =
        DB_VALUES(db_int(report->reporter), db_int(report->account), db_int(report->line),
                  db_int(report->sprite), db_text(report->text), db_text(report->reason),
                  db_int(now_ms), db_int(report->guild), db_text(report->guild_part));
    sqlite3_stmt *row = db_query(db,
                                 "SELECT max(account = ?2 AND (line = ?3 OR sprite = ?4"
                                 "  OR (guild = ?8 AND guild_part = ?9 AND text = ?5))),"
                                 " sum(outcome IS NULL) FROM report WHERE reporter = ?1",
                                 values);
    if (row && sqlite3_column_int(row, 0))
        return true;
    if (row && sqlite3_column_int(row, 1) >= OPEN_REPORTS_MAX)
        return false;
    db_run(
        db,
        "INSERT INTO report (reporter, account, line, sprite, text, reason, created_ms,"
        " guild, guild_part) VALUES (?, ?, nullif(?, 0), nullif(?, 0), ?, ?, ?, nullif(?, 0), ?)",
        values);
    db_run(db,
           "INSERT INTO report_evidence (report, context, png)"
           " VALUES (last_insert_rowid(), ?, (SELECT png FROM sprite_sheet WHERE sprite = ?))",
           DB_VALUES(db_text(report->context), db_int(report->sprite)));
    if (report->line)
        remember_if_departed(db, report->account, report->speaker_name, now_ms);
    return true;
}

bool reports_find(Db *db, int64_t id, int64_t hidden, Report *report)
{
    sqlite3_stmt *row = db_query(db,
                                 "SELECT reporter, account, outcome IS NOT NULL FROM report"
                                 " WHERE id = ? AND account != ?",
                                 DB_VALUES(db_int(id), db_int(hidden)));
    if (row)
        *report = (Report){id, sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                           sqlite3_column_int(row, 2)};
    return row;
}

void reports_close(Db *db, int64_t id, const char *outcome, const char *note, int64_t staff,
                   int64_t now_ms)
{
    db_run(db, "UPDATE report SET outcome = ?, note = ?, staff = ?, closed_ms = ? WHERE id = ?",
           DB_VALUES(db_text(outcome), db_text(note), db_int(staff), db_int(now_ms), db_int(id)));
}

void reports_reopen(Db *db, int64_t id)
{
    db_run(db,
           "UPDATE report SET outcome = NULL, note = '', staff = NULL, closed_ms = NULL"
           " WHERE id = ?",
           DB_VALUES(db_int(id)));
}

bool reports_sweep(Db *db, int64_t now_ms)
{
    return db_run(db,
                  "DELETE FROM report WHERE id IN (SELECT id FROM report WHERE closed_ms <= ? "
                  "LIMIT ?)",
                  DB_VALUES(db_int(now_ms - CLOSED_REPORT_DAYS * DAY_MS), db_int(SWEPT_MAX))) ==
           SWEPT_MAX;
}

int64_t reports_waiting(Db *db, int64_t hidden)
{
    sqlite3_stmt *row =
        db_query(db, "SELECT count(*) FROM report WHERE outcome IS NULL AND account != ?",
                 DB_VALUES(db_int(hidden)));
    return row ? sqlite3_column_int64(row, 0) : 0;
}

json_t *reports_page_open(Db *db, int64_t after, int64_t hidden)
{
    return listing_page(db,
                        "SELECT " COLUMNS " FROM report"
                        " WHERE outcome IS NULL AND id > ? AND account != ?"
                        " ORDER BY id" LIMIT_TO_PAGE,
                        DB_VALUES(db_int(after), db_int(hidden)), "id");
}

json_t *reports_page_closed(Db *db, int64_t after, int64_t hidden)
{
    return listing_page(db,
                        "SELECT " COLUMNS " FROM report"
                        " WHERE outcome IS NOT NULL AND id < ? AND account != ?"
                        " ORDER BY id DESC" LIMIT_TO_PAGE,
                        DB_VALUES(db_int(after ? after : INT64_MAX), db_int(hidden)), "id");
}

json_t *reports_page_against(Db *db, int64_t account, int64_t after, int64_t hidden)
{
    return listing_page(
        db,
        "SELECT " COLUMNS " FROM report"
        " WHERE account = ? AND id < ? AND account != ?"
        " ORDER BY id DESC" LIMIT_TO_PAGE,
        DB_VALUES(db_int(account), db_int(after ? after : INT64_MAX), db_int(hidden)), "id");
}

json_t *reports_show(Db *db, int64_t id, int64_t hidden)
{
    return listing_row(db,
                       "SELECT " COLUMNS ", coalesce(context, '[]') AS 'context{}'"
                       " FROM report LEFT JOIN report_evidence ON report = id"
                       " WHERE id = ? AND account != ?",
                       DB_VALUES(db_int(id), db_int(hidden)));
}

bool reports_sheet(Db *db, int64_t id, int64_t hidden, Buffer *png)
{
    sqlite3_stmt *row = db_query(db,
                                 "SELECT png FROM report JOIN report_evidence ON report = id"
                                 " WHERE id = ? AND account != ? AND png IS NOT NULL",
                                 DB_VALUES(db_int(id), db_int(hidden)));
    if (row)
        buffer_append(png, sqlite3_column_blob(row, 0), (size_t)sqlite3_column_bytes(row, 0));
    return row;
}
