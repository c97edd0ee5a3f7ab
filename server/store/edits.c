#include "store/edits.h"

#include <stdio.h>
#include <string.h>

#include "store/contents.h"
#include "store/db.h"
#include "store/versions.h"

/* clang-format off */
#define EDITS_IN(table, is_drafted) \
    "SELECT name, revision, base, size, summary," \
    " (SELECT name FROM account WHERE id = author), time_ms, " is_drafted " FROM " table
#define DRAFTED EDITS_IN("draft", "TRUE")
#define PUBLISHED EDITS_IN("published", "FALSE")
#define UNTOUCHED " WHERE until IS NULL AND name NOT IN (SELECT name FROM draft)"
/* clang-format on */

static const char *copy_column(sqlite3_stmt *row, int column, Arena *arena)
{
    bool is_null = sqlite3_column_type(row, column) == SQLITE_NULL;
    return is_null ? NULL : arena_copy_text(arena, db_column_text(row, column));
}

static Edit edit_of(sqlite3_stmt *row, Arena *arena)
{
    if (!row)
        return (Edit){0};
    return (Edit){
        .name = copy_column(row, 0, arena),
        .revision = copy_column(row, 1, arena),
        .base = copy_column(row, 2, arena),
        .size = sqlite3_column_int64(row, 3),
        .summary = copy_column(row, 4, arena),
        .by = copy_column(row, 5, arena),
        .at_ms = sqlite3_column_int64(row, 6),
        .is_drafted = sqlite3_column_int(row, 7),
    };
}

static void hold_moment(Db *db)
{
    if (sqlite3_get_autocommit(db_handle(db)))
        db_script(db, "BEGIN");
}

static void read_list(Db *db, const char *sql, const DbValue *values, Edits *edits)
{
    hold_moment(db);
    edits->version = versions_current(db);
    for (sqlite3_stmt *row = db_query(db, sql, values); row; row = db_next(db))
        array_push(&edits->list, edit_of(row, &edits->arena));
}

void edits_read_draft(Db *db, Edits *edits)
{
    read_list(db, DRAFTED " UNION ALL " PUBLISHED UNTOUCHED " ORDER BY name", NULL, edits);
}

void edits_read_published(Db *db, Edits *edits)
{
    read_list(db, PUBLISHED " WHERE until IS NULL ORDER BY name", NULL, edits);
}

void edits_read_version(Db *db, int64_t version, Edits *edits)
{
    read_list(db, PUBLISHED " WHERE " IN_VERSION("?1") " ORDER BY name", DB_VALUES(db_int(version)),
              edits);
}

void edits_read_contents(Db *db, Edits *edits)
{
    for (size_t i = 0; i < edits->list.count; i++) {
        Edit *edit = &edits->list.items[i];
        if (edit->size)
            contents_read(db, edit->revision, &edit->bytes);
    }
}

void edits_read_file(const char *path, Edits *edits, Verdict *verdict)
{
    Db *db = inspect_and_open(path, (Inspection){DB_IN_USE, DEPTH_SCHEMA, NULL}, verdict);
    if (!db)
        return;
    if (db_has_table(db, "published")) {
        edits_read_published(db, edits);
        edits_read_contents(db, edits);
    }
    if (db_failed(db)) {
        verdict->condition = FILE_UNREADABLE;
        snprintf(verdict->text, sizeof verdict->text, "cannot be read (%s)", db_failure(db)->text);
    }
    db_close(db);
}

static int compare_with_name(const void *name, const void *edit)
{
    return strcmp(name, ((const Edit *)edit)->name);
}

const Edit *edits_find(const Edits *edits, const char *name)
{
    if (!edits->list.count)
        return NULL;
    return bsearch(name, edits->list.items, edits->list.count, sizeof(Edit), compare_with_name);
}

void edits_free(Edits *edits)
{
    for (size_t i = 0; i < edits->list.count; i++)
        buffer_free(&edits->list.items[i].bytes);
    array_free(&edits->list);
    arena_free(&edits->arena);
}

EditPair edits_read_pair(Db *db, const char *name, Arena *arena)
{
    hold_moment(db);
    const DbValue *values = DB_VALUES(db_text(name));
    EditPair pair;
    pair.drafted = edit_of(db_query(db, DRAFTED " WHERE name = ?", values), arena);
    pair.published =
        edit_of(db_query(db, PUBLISHED " WHERE name = ? AND until IS NULL", values), arena);
    return pair;
}

const Edit *edit_pair_top(const EditPair *pair)
{
    const Edit *top = pair->drafted.name ? &pair->drafted : &pair->published;
    return top->revision ? top : NULL;
}

void edits_put(Db *db, const Edit *edit, int64_t author)
{
    edits_discard(db, edit->name);
    db_run(db, "INSERT INTO draft VALUES (?, ?, ?, ?, ?, ?, ?)",
           DB_VALUES(db_text(edit->name), db_text(edit->revision), db_text(edit->base),
                     db_int(edit->size), db_text(edit->summary), db_int(author),
                     db_int(edit->at_ms)));
}

void edits_discard(Db *db, const char *name)
{
    db_run(db,
           "INSERT OR IGNORE INTO loose_content SELECT revision FROM draft WHERE name = ? AND size",
           DB_VALUES(db_text(name)));
    db_run(db, "DELETE FROM draft WHERE name = ?", DB_VALUES(db_text(name)));
}

EditTotals edits_total(Db *db)
{
    sqlite3_stmt *row = db_query(db,
                                 "SELECT count(*), coalesce(sum(size), 0) FROM"
                                 " (SELECT size FROM draft WHERE revision NOT NULL"
                                 " UNION ALL SELECT size FROM published" UNTOUCHED ")",
                                 NULL);
    return row ? (EditTotals){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1)}
               : (EditTotals){0};
}
