#include "store/personal.h"

#include "base/base64.h"
#include "base/memory.h"
#include "store/ignoring.h"
#include "store/ledger_reading.h"
#include "store/listing.h"
#include "store/message_json.h"
#include "store/players.h"
#include "store/reports.h"
#include "store/rosters.h"
#include "store/sprites.h"

/* clang-format off */
static const char ACCOUNT[] =
    "SELECT id, name, role, look AS \"look{}\", sprite, email,"
    " email_confirmed AS \"email_confirmed?\", address, created_ms,"
    " (SELECT seen_ms FROM character WHERE account = id) AS seen_ms,"
    " (SELECT confirmed FROM second_factor WHERE account = id) AS \"second_factor?\""
    " FROM account WHERE id = ?";

/* Each takes the account, and how many rows. */
static const struct {
    const char *name, *sql;
} LISTS[] = {
    {"sprites",
     "SELECT id, title, status, reason, created_ms, decided_ms, hidden AS \"deleted?\""
     " FROM sprite WHERE account = ? ORDER BY hidden, id DESC LIMIT ?"},
    {"sanctions",
     "SELECT kind, reason, created_ms, expires_ms, lifted_ms"
     " FROM sanction WHERE account = ? ORDER BY id DESC LIMIT ?"},
    /* A reporter is told only of one that is upheld. */
    {"reports",
     "SELECT " REPORT_KIND " AS kind, created_ms,"
     " (SELECT name FROM account WHERE account.id = report.account) AS player_name, reason,"
     " outcome IS 'upheld' AS \"upheld?\""
     " FROM report WHERE reporter = ? ORDER BY id DESC LIMIT ?"},
    {"notices",
     "SELECT kind, subject, reason, number FROM pending WHERE account = ? ORDER BY id DESC LIMIT ?"},
    {"friends",
     "SELECT id AS player, name AS player_name, since_ms FROM friend JOIN account ON id = friend"
     " WHERE friend.account = ? ORDER BY since_ms DESC LIMIT ?"},
    {"friend_requests",
     "SELECT " NAME_OF("sender") " AS sender_name, " NAME_OF("account") " AS player_name, expires_ms"
     " FROM friend_request WHERE sender = ?1 OR account = ?1 ORDER BY expires_ms DESC LIMIT ?2"},
    {"guild_invitations",
     "SELECT name AS guild_name, " NAME_OF("sender") " AS sender_name,"
     " " NAME_OF("account") " AS player_name, expires_ms FROM guild_invitation JOIN guild ON id = guild"
     " WHERE sender = ?1 OR account = ?1 ORDER BY expires_ms DESC LIMIT ?2"},
    {"guild_messages",
     "SELECT name AS guild_name, text FROM guild_message JOIN guild ON id = guild"
     " WHERE author = ? LIMIT ?"},
    {"versions",
     "SELECT id AS version, time_ms, note FROM version WHERE author = ? ORDER BY id DESC LIMIT ?"},
    {"edits",
     "SELECT name, time_ms FROM draft WHERE author = ?1"
     " UNION SELECT name, time_ms FROM published WHERE author = ?1 ORDER BY time_ms DESC LIMIT ?2"},
    {"sessions", "SELECT expires_ms FROM session WHERE account = ? ORDER BY id DESC LIMIT ?"},
};
/* clang-format on */

/* `rows` has one more than `most` if there are more. */
static void add_list(json_t *data, const char *name, json_t *rows, size_t most)
{
    if (json_array_remove(rows, most) == 0)
        json_array_append_new(json_object_get(data, "truncated"), json_string(name));
    json_object_set_new(data, name, rows);
}

/* All that the player can see come first. Deleted ones that staff keep may be many more. */
static void add_pictures(Db *db, json_t *sprites)
{
    for (size_t i = 0; i < json_array_size(sprites); i++) {
        json_t *sprite = json_array_get(sprites, i);
        Buffer png = {0};
        if (i < SPRITES_KEPT_MAX)
            sprites_read_sheet(db, json_integer_value(json_object_get(sprite, "id")), &png);
        char *text = png.size ? base64_encode(&png) : NULL;
        json_object_set_new(sprite, "png", text ? json_string_nocheck(text) : json_null());
        free(text);
        buffer_free(&png);
    }
}

static json_t *character_json(Db *db, int64_t account)
{
    Arena arena = {0};
    const Pb__SavedCharacter *saved = players_saved_character(db, account, &arena);
    json_t *character = saved ? message_json(&saved->base) : json_null();
    arena_free(&arena);
    return character;
}

json_t *personal_data(Db *db, int64_t account, int64_t now_ms)
{
    db_script(db, "BEGIN");
    json_t *owner = listing_row(db, ACCOUNT, DB_VALUES(db_int(account)));
    if (!owner)
        return NULL;
    json_t *data = json_pack("{s:I, s:[], s:o}", "exported_ms", (json_int_t)now_ms, "truncated",
                             "account", owner);
    json_object_set_new(data, "character", character_json(db, account));
    json_object_set_new(data, "ignored", ignoring_list(db, account));
    json_object_set_new(data, "guild", rosters_membership(db, account));
    const DbValue *values = DB_VALUES(db_int(account), db_int(PERSONAL_LIST_MAX + 1));
    for (size_t i = 0; i < COUNT_OF(LISTS); i++)
        add_list(data, LISTS[i].name, listing_rows(db, LISTS[i].sql, values), PERSONAL_LIST_MAX);
    add_pictures(db, json_object_get(data, "sprites"));
    add_list(data, "ledger", ledger_own(db, account, PERSONAL_LEDGER_MAX + 1), PERSONAL_LEDGER_MAX);
    return data;
}
