#include "store/players.h"

#include <stdio.h>

#include "base/unicode.h"
#include "protocol/message.h"
#include "store/listing.h"
#include "store/sanctions.h"

/* clang-format off */
#define IS_UNDER(kind) \
    "EXISTS (SELECT 1 FROM sanction" \
    "        WHERE sanction.account = who.id AND kind = '" kind "' AND " IN_FORCE("?1") ")"

/* Of `who` and its `character`, at the time ?1. */
#define SUMMARY \
    "id, name, role, created_ms, seen_ms, owner IS NOT NULL AS \"online?\"," \
    " coalesce(owner, nullif(zone, '')) AS zone," \
    IS_UNDER("mute") " AS \"muted?\"," IS_UNDER("ban") " AS \"banned?\""
#define WITH_CHARACTER " AS who LEFT JOIN character ON character.account = who.id"

#define NAME_HOLDS(shape, part) "instr(" shape ", " part ")"
/* On long text GLOB is the quicker. A wildcard in the part only lets more blocks through. */
#define BLOCK_HOLDS(shapes, part) shapes " GLOB '*' || replace(" part ", '[', '?') || '*'"

/* ?4 and ?5 are the shapes of the part sought. They are mostly the same, as are a name's two, and
 * matching is most of a search's cost. */
#define HOLDS_PART(holds, text) "(" holds(text, "?5") " OR (?4 != ?5 AND " holds(text, "?4") "))"
#define NAME_MATCHES \
    "(?5 = '' OR " HOLDS_PART(NAME_HOLDS, "folded_shape") \
    " OR (written_shape != folded_shape AND " HOLDS_PART(NAME_HOLDS, "written_shape") "))"
/* It reads only indexes. An account's own row is ten times the size, and seldom in memory. */
#define ANY_MATCHES \
    "(" NAME_MATCHES " OR +account.id IN (SELECT id FROM account WHERE email = ?6 OR address = ?7))"
#define SHAPES "account INDEXED BY account_shapes"

/* ?2 is the cursor, and ?3 the exact match, which is listed only if ?8. Ids are chosen first, so
 * that only a page of accounts is summed up. */
#define PAGE_WITH(exact, others) \
    "SELECT " SUMMARY " FROM account" WITH_CHARACTER " WHERE id IN (" \
    exact " UNION ALL SELECT * FROM (" others LIMIT_TO_PAGE "))" \
    " ORDER BY id = ?3 DESC, id DESC" LIMIT_TO_PAGE
#define IS_OTHER(key, matches) " AND " key " < ?2 AND " matches " AND " key " != ?3"

/* `rows` is a FROM and a WHERE that give accounts, and `key` is their id in the table that leads. */
#define PAGE_OF(key, rows, matches) \
    PAGE_WITH("SELECT " key rows " AND " key " = ?3 AND ?8", \
              "SELECT " key rows IS_OTHER(key, matches) " ORDER BY 1 DESC")

/* Sanctions may be so many that it pays to rule out whole blocks of names first. */
#define IS_IN_MATCHING_BLOCK(id) \
    "(coalesce(?5, '') = '' OR " id " & ~63 IN" \
    " (SELECT first FROM name_block WHERE " HOLDS_PART(BLOCK_HOLDS, "shapes") "))"
#define PAGE_UNDER(kind) \
    PAGE_OF("sanction.account", \
            " FROM sanction CROSS JOIN " SHAPES " ON account.id = sanction.account" \
            " WHERE kind = '" kind "' AND " IN_FORCE("?1"), \
            IS_IN_MATCHING_BLOCK("sanction.account") " AND " ANY_MATCHES)

static const char *const PAGES[PLAYER_GROUP_COUNT] = {
    [PLAYERS_ALL] =
        PAGE_WITH("SELECT ?3 WHERE ?8",
                  "SELECT id FROM name_block CROSS JOIN " SHAPES
                  " WHERE first < ?2 AND (?5 = '' OR " HOLDS_PART(BLOCK_HOLDS, "shapes") ")"
                  " AND id BETWEEN first AND last" IS_OTHER("+id", NAME_MATCHES)
                  " ORDER BY first DESC, id DESC"),
    [PLAYERS_ONLINE] =
        PAGE_OF("id", " FROM character INDEXED BY character_by_owner"
                      " CROSS JOIN " SHAPES " ON id = character.account WHERE owner IS NOT NULL",
                ANY_MATCHES),
    [PLAYERS_STAFF] =
        PAGE_OF("id", " FROM account INDEXED BY staff WHERE role != 'player'", ANY_MATCHES),
    [PLAYERS_MUTED] = PAGE_UNDER("mute"),
    [PLAYERS_BANNED] = PAGE_UNDER("ban"),
};

static const char PAGE_BY_EMAIL[] = PAGE_OF("id", " FROM account WHERE email = ?6", "TRUE");
static const char PAGE_BY_ADDRESS[] = PAGE_OF("id", " FROM account WHERE address = ?7", "TRUE");

static const char SHOW[] =
    "SELECT " SUMMARY ", deleted_ms, look AS \"look{}\", sprite,"
    " (SELECT count(*) FROM report WHERE report.account = who.id AND who.id != ?3)"
    " AS reports_against,"
    " (SELECT count(*) FROM report WHERE reporter = who.id AND report.account != ?3)"
    " AS reports_made"
    " FROM (SELECT id, name, role, created_ms, look, sprite, NULL AS deleted_ms"
    "       FROM account WHERE id = ?2"
    "       UNION ALL SELECT account, name, 'player', NULL, NULL, NULL, deleted_ms"
    "       FROM departed WHERE account = ?2)" WITH_CHARACTER;
/* clang-format on */

static NameShapes shapes_of_part(const char *part)
{
    char *normal = unicode_normalise(part);
    NameShapes shapes = name_shapes(normal);
    free(normal);
    return shapes;
}

static const char *page_sql(PlayerSearch search)
{
    if (search.among != PLAYERS_ALL)
        return PAGES[search.among];
    return search.email ? PAGE_BY_EMAIL : search.address ? PAGE_BY_ADDRESS : PAGES[PLAYERS_ALL];
}

json_t *players_page(Db *db, PlayerSearch search, int64_t now_ms)
{
    Account exact = {0};
    NameShapes shapes = {0};
    if (search.name_part) {
        accounts_find(db, search.name_part, &exact);
        shapes = shapes_of_part(search.name_part);
    }
    json_t *page = listing_page(db, page_sql(search),
                                DB_VALUES(db_int(now_ms), db_int(search.after), db_int(exact.id),
                                          db_text(shapes.written), db_text(shapes.folded),
                                          db_text(search.email), db_text(search.address),
                                          db_int(search.after == INT64_MAX)),
                                "id");
    name_shapes_free(&shapes);
    return page;
}

json_t *players_show(Db *db, int64_t id, int64_t hidden, int64_t now_ms)
{
    json_t *player = listing_row(db, SHOW, DB_VALUES(db_int(now_ms), db_int(id), db_int(hidden)));
    if (!player)
        return NULL;
    json_object_set_new(player, "sanctions", sanctions_history(db, id, now_ms));
    json_object_set_new(player, "grants",
                        listing_rows(db,
                                     "SELECT subject AS item, number AS count FROM pending"
                                     " WHERE account = ? AND kind = 'GRANTED' ORDER BY id",
                                     DB_VALUES(db_int(id))));
    return player;
}

json_t *players_show_private(Db *db, int64_t id)
{
    return listing_row(db,
                       "SELECT email, email_confirmed AS \"email_confirmed?\", address,"
                       " confirmed AS \"second_factor?\""
                       " FROM (SELECT ? AS id) LEFT JOIN account USING (id)"
                       " LEFT JOIN second_factor ON second_factor.account = id",
                       DB_VALUES(db_int(id)));
}

const Pb__SavedCharacter *players_saved_character(Db *db, int64_t id, Arena *arena)
{
    sqlite3_stmt *row =
        db_query(db, "SELECT state FROM character WHERE account = ? AND state != x''",
                 DB_VALUES(db_int(id)));
    if (!row)
        return NULL;
    return message_unpack(&pb__saved_character__descriptor, sqlite3_column_blob(row, 0),
                          (size_t)sqlite3_column_bytes(row, 0), arena);
}

bool players_is_online(Db *db, int64_t id)
{
    return db_query(db, "SELECT 1 FROM character WHERE account = ? AND owner IS NOT NULL",
                    DB_VALUES(db_int(id)));
}

void players_visit_guests(Db *db, GuestVisitor *visit, void *context)
{
    sqlite3_stmt *row = db_query(
        db, "SELECT owner, account FROM character WHERE owner IS NOT NULL AND instr(owner, '/')",
        NULL);
    for (; row; row = db_next(db))
        visit(context, db_column_text(row, 0), (uint64_t)sqlite3_column_int64(row, 1));
}

bool players_get_departed(Db *db, int64_t id, Account *account)
{
    sqlite3_stmt *row =
        db_query(db, "SELECT name FROM departed WHERE account = ?", DB_VALUES(db_int(id)));
    if (!row)
        return false;
    *account = (Account){.id = id, .role = ROLE_PLAYER};
    snprintf(account->name, sizeof account->name, "%s", db_column_text(row, 0));
    return true;
}
