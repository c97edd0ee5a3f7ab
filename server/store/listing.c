#include "store/listing.h"

#include <string.h>

static json_t *column_json(sqlite3_stmt *row, int column, const char *ending)
{
    int type = sqlite3_column_type(row, column);
    if (*ending == '?')
        return json_boolean(sqlite3_column_int64(row, column));
    if (type == SQLITE_NULL)
        return json_null();
    if (type == SQLITE_INTEGER)
        return json_integer(sqlite3_column_int64(row, column));
    const char *text = db_column_text(row, column);
    return *ending ? json_loads(text, JSON_DECODE_ANY, NULL) : json_string(text);
}

static json_t *row_json(sqlite3_stmt *row)
{
    json_t *object = json_object();
    for (int column = 0; column < sqlite3_column_count(row); column++) {
        const char *name = sqlite3_column_name(row, column);
        size_t length = strcspn(name, "?{");
        json_object_setn_new(object, name, length, column_json(row, column, name + length));
    }
    return object;
}

json_t *listing_row(Db *db, const char *sql, const DbValue *values)
{
    sqlite3_stmt *row = db_query(db, sql, values);
    return row ? row_json(row) : NULL;
}

json_t *listing_rows(Db *db, const char *sql, const DbValue *values)
{
    json_t *rows = json_array();
    for (sqlite3_stmt *row = db_query(db, sql, values); row; row = db_next(db))
        json_array_append_new(rows, row_json(row));
    return rows;
}

json_t *listing_page(Db *db, const char *sql, const DbValue *values, const char *cursor_key)
{
    json_t *items = listing_rows(db, sql, values);
    bool more = json_array_remove(items, PAGE_ROWS) == 0;
    json_t *next = more ? json_object_get(json_array_get(items, PAGE_ROWS - 1), cursor_key) : NULL;
    return json_pack("{s:O?, s:o}", "next", next, "items", items);
}
