#include "store/ledger_reading.h"

#include "base/arena.h"
#include "base/memory.h"
#include "store/listing.h"

/* Each entry walked may be on a page of its own, so a request for a rare item must stop somewhere.
 */
enum { PAGE_WALK_MAX = 2000 };

#define IS_OF_ITEM "(?1 IS NULL OR item = ?1 OR substr(item, -length(?1) - 1) = ':' || ?1)"
#define PREVIOUS "CASE ?2 WHEN giver THEN giver_previous WHEN taker THEN taker_previous END"

/* clang-format off */
static const char SHOW_ENTRY[] =
    "SELECT id, time_ms, zone, cause, about, item, count,"
    " giver, " NAME_OF("giver") " AS giver_name, taker, " NAME_OF("taker") " AS taker_name"
    " FROM ledger WHERE id = ?";
/* Only staff are told the name of a deleted account. */
static const char SHOW_OWN_ENTRY[] =
    "SELECT time_ms, zone, cause, about, item, count,"
    " (SELECT name FROM account WHERE id = giver) AS giver_name,"
    " (SELECT name FROM account WHERE id = taker) AS taker_name"
    " FROM ledger WHERE id = ?";
/* clang-format on */

typedef struct {
    ARRAY(int64_t) ids; /* newest first */
    int64_t next;       /* the last entry walked, if there are more; otherwise 0 */
} Found;

/* Each row is an entry's id and whether it is of the item. SQLite walks only as far as is read. */
static sqlite3_stmt *start_walk(Db *db, LedgerFilter filter, int64_t after)
{
    if (!filter.account)
        return db_query(db, "SELECT id, " IS_OF_ITEM " FROM ledger ORDER BY id DESC",
                        DB_VALUES(db_text(filter.item)));
    return db_query(db,
                    "WITH RECURSIVE chain (id, wanted, previous) AS ("
                    " SELECT id, " IS_OF_ITEM ", " PREVIOUS " FROM ledger WHERE id ="
                    "  iif(?3, (SELECT " PREVIOUS " FROM ledger WHERE id = ?3),"
                    "          (SELECT last_entry FROM character WHERE account = ?2))"
                    " UNION ALL"
                    " SELECT ledger.id, " IS_OF_ITEM ", " PREVIOUS
                    " FROM chain JOIN ledger ON ledger.id = chain.previous)"
                    "SELECT id, wanted FROM chain",
                    DB_VALUES(db_text(filter.item), db_int(filter.account), db_int(after)));
}

static Found find(Db *db, LedgerFilter filter, int64_t after, int64_t walk_max)
{
    Found found = {0};
    int64_t last = 0;
    sqlite3_stmt *row = start_walk(db, filter, after);
    for (; row && walk_max-- && found.ids.count < (size_t)filter.limit; row = db_next(db)) {
        last = sqlite3_column_int64(row, 0);
        if (sqlite3_column_int(row, 1))
            array_push(&found.ids, last);
    }
    found.next = row ? last : 0;
    return found;
}

/* Frees the ids. */
static json_t *show_found(Db *db, const char *sql, Found *found)
{
    json_t *items = json_array();
    for (size_t i = 0; i < found->ids.count; i++)
        json_array_append_new(items, listing_row(db, sql, DB_VALUES(db_int(found->ids.items[i]))));
    array_free(&found->ids);
    return items;
}

json_t *ledger_own(Db *db, int64_t account, int32_t limit)
{
    Found found = find(db, (LedgerFilter){account, NULL, limit}, 0, INT64_MAX);
    return show_found(db, SHOW_OWN_ENTRY, &found);
}

json_t *ledger_page(Db *db, int64_t account, const char *item, int64_t after)
{
    Found found = find(db, (LedgerFilter){account, item, PAGE_ROWS}, after, PAGE_WALK_MAX);
    json_t *items = show_found(db, SHOW_ENTRY, &found);
    return json_pack("{s:o, s:o?}", "items", items, "next",
                     found.next ? json_integer(found.next) : NULL);
}

/* NULL for NULL. */
static const char *copy_column(Arena *arena, sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? arena_copy_text(arena, text) : NULL;
}

static void visit_entry(Db *db, int64_t id, void (*visit)(const LedgerRow *row))
{
    sqlite3_stmt *row = db_query(db,
                                 "SELECT time_ms, zone, cause, about, item, count,"
                                 " giver, (SELECT name FROM account WHERE id = giver),"
                                 " taker, (SELECT name FROM account WHERE id = taker)"
                                 " FROM ledger WHERE id = ?",
                                 DB_VALUES(db_int(id)));
    if (!row) /* It has just been pruned. */
        return;
    Arena arena = {0};
    const LedgerRow entry = {
        .id = id,
        .time_ms = sqlite3_column_int64(row, 0),
        .zone = copy_column(&arena, row, 1),
        .cause = copy_column(&arena, row, 2),
        .about = copy_column(&arena, row, 3),
        .item = copy_column(&arena, row, 4),
        .count = sqlite3_column_int64(row, 5),
        .giver = {sqlite3_column_int64(row, 6), copy_column(&arena, row, 7)},
        .taker = {sqlite3_column_int64(row, 8), copy_column(&arena, row, 9)},
    };
    /* The visit may wait on a pager for hours, and the log grows for as long as a query is open. */
    db_next(db);
    visit(&entry);
    arena_free(&arena);
}

void ledger_read(Db *db, LedgerFilter filter, void (*visit)(const LedgerRow *row))
{
    Found found = find(db, filter, 0, INT64_MAX);
    for (size_t i = found.ids.count; i > 0; i--)
        visit_entry(db, found.ids.items[i - 1], visit);
    array_free(&found.ids);
}
