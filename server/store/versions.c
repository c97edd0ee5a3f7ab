#include "store/versions.h"

#include "store/listing.h"

int64_t versions_current(Db *db)
{
    return db_number(db, "SELECT max(id) FROM version");
}

/* `restored` is -1 for none. */
static int64_t add_version(Db *db, int64_t restored, NewVersion version)
{
    db_run(db,
           "INSERT INTO version (author, time_ms, note, restored) VALUES (?, ?, ?, nullif(?, -1))",
           DB_VALUES(db_int(version.author), db_int(version.time_ms), db_text(version.note),
                     db_int(restored)));
    return versions_current(db);
}

/* clang-format off */
#define PUBLISH_FROM(table) \
    "INSERT INTO published SELECT name, ?1, NULL, revision, base, size, summary, author, time_ms" \
    " FROM " table

static const char END_THE_DIFFERENT[] =
    "UPDATE published SET until = ?1 WHERE until IS NULL AND (name, revision, base) NOT IN"
    " (SELECT name, revision, base FROM published WHERE " IN_VERSION("?2") ")";
static const char ADD_THE_MISSING[] =
    PUBLISH_FROM("published") " WHERE " IN_VERSION("?2")
    " AND name NOT IN (SELECT name FROM published WHERE until IS NULL)";
static const char DROP_THE_SAME[] =
    "DELETE FROM draft WHERE (revision, base) IS"
    " (SELECT revision, base FROM published WHERE name = draft.name AND until IS NULL)"
    " OR (revision IS NULL AND name NOT IN (SELECT name FROM published WHERE until IS NULL))";

#define CHANGED_NAMES \
    "SELECT name FROM published WHERE since = ?1 UNION SELECT name FROM published WHERE until = ?1"
static const char PAGE[] =
    "SELECT id AS version, (SELECT name FROM account WHERE account.id = author) AS \"by\","
    " time_ms AS at, note, restored FROM version WHERE id < ? ORDER BY id DESC" LIMIT_TO_PAGE;
/* clang-format on */

int64_t versions_publish(Db *db, NewVersion version)
{
    DbValue id = db_int(add_version(db, -1, version));
    db_run(db,
           "UPDATE published SET until = ? WHERE until IS NULL"
           " AND name IN (SELECT name FROM draft)",
           &id);
    db_run(db, PUBLISH_FROM("draft") " WHERE revision NOT NULL", &id);
    db_run(db, "DELETE FROM draft", NULL);
    return id.number;
}

int64_t versions_restore(Db *db, int64_t restored, NewVersion version)
{
    int64_t id = add_version(db, restored, version);
    const DbValue *values = DB_VALUES(db_int(id), db_int(restored));
    db_run(db, END_THE_DIFFERENT, values);
    db_run(db, ADD_THE_MISSING, values);
    db_run(db, DROP_THE_SAME, NULL);
    return id;
}

static void add_documents(Db *db, json_t *version)
{
    DbValue id = db_int(json_integer_value(json_object_get(version, "version")));
    json_t *names = json_array();
    json_int_t count = 0;
    for (sqlite3_stmt *row = db_query(db, CHANGED_NAMES, &id); row; row = db_next(db))
        if (count++ < VERSION_DOCUMENTS_LISTED_MAX)
            json_array_append_new(names, json_string(db_column_text(row, 0)));
    json_object_set_new(version, "documents", names);
    json_object_set_new(version, "document_count", json_integer(count));
}

json_t *versions_page(Db *db, int64_t after)
{
    json_t *page = listing_page(db, PAGE, DB_VALUES(db_int(after)), "version");
    json_t *versions = json_object_get(page, "items");
    for (size_t i = 0; i < json_array_size(versions); i++)
        add_documents(db, json_array_get(versions, i));
    json_object_set(page, "versions", versions);
    json_object_del(page, "items");
    return page;
}
