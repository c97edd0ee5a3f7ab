#include "store/friends.h"

#include "base/clock.h"
#include "store/listing.h"
#include "store/ties.h"

Befriending friends_add(Db *db, int64_t account, int64_t other, int64_t now_ms)
{
    const DbValue *values = DB_VALUES(db_int(account), db_int(now_ms), db_int(other),
                                      db_int(REQUEST_LASTS_DAYS * DAY_MS));
    if (db_has_row(db, "SELECT 1 FROM friend WHERE account = ?1 AND friend = ?3", values))
        return FRIENDS_ALREADY;
    sqlite3_stmt *taken = db_query(db,
                                   "SELECT (SELECT count(*) FROM friend WHERE account = ?1) +"
                                   " (SELECT count(*) FROM friend_request"
                                   "  WHERE sender = ?1 AND expires_ms > ?2 AND account != ?3)",
                                   values);
    if (taken && sqlite3_column_int(taken, 0) >= FRIENDS_MAX)
        return FRIENDS_TOO_MANY;

    bool agrees = db_has_row(
        db, "SELECT 1 FROM friend_request AS request WHERE sender = ?3 AND " REQUEST_SHOWN, values);
    friends_remove(db, account, other);
    if (agrees)
        db_run(db, "INSERT INTO friend VALUES (?1, ?3, ?2), (?3, ?1, ?2)", values);
    else
        db_run(db, "INSERT INTO friend_request VALUES (?1, ?3, ?2 + ?4)", values);
    return agrees ? FRIENDS_MADE : FRIENDS_ASKED;
}

void friends_remove(Db *db, int64_t account, int64_t other)
{
    const DbValue *pair = DB_VALUES(db_int(account), db_int(other));
    db_run(db, "DELETE FROM friend WHERE account IN (?1, ?2) AND friend IN (?1, ?2)", pair);
    db_run(db, "DELETE FROM friend_request WHERE sender IN (?1, ?2) AND account IN (?1, ?2)", pair);
}

size_t friends_of(Db *db, uint64_t account, uint64_t friends[FRIENDS_MAX])
{
    size_t count = 0;
    sqlite3_stmt *row = db_query(db, "SELECT friend FROM friend WHERE account = ? LIMIT ?",
                                 DB_VALUES(db_id(account), db_int(FRIENDS_MAX)));
    for (; row; row = db_next(db))
        friends[count++] = (uint64_t)sqlite3_column_int64(row, 0);
    return count;
}

json_t *friends_show(Db *db, int64_t account, int64_t now_ms)
{
    const DbValue *values = DB_VALUES(db_int(account), db_int(now_ms), db_int(REQUESTS_LISTED_MAX));
    json_t *friends = listing_rows(db,
                                   "SELECT id AS player, name AS player_name,"
                                   " (SELECT seen_ms FROM character WHERE account = id) AS seen_ms"
                                   " FROM friend JOIN account ON id = friend"
                                   " WHERE friend.account = ? ORDER BY name COLLATE NOCASE",
                                   values);
    json_t *received = listing_rows(db,
                                    "SELECT id AS player, name AS player_name, expires_ms"
                                    " FROM friend_request AS request JOIN account ON id = sender"
                                    " WHERE " REQUEST_SHOWN " ORDER BY expires_ms DESC LIMIT ?3",
                                    values);
    json_t *sent = listing_rows(db,
                                "SELECT id AS player, name AS player_name, expires_ms"
                                " FROM friend_request JOIN account ON id = account"
                                " WHERE sender = ? AND expires_ms > ? ORDER BY expires_ms DESC",
                                values);
    return json_pack("{s:o, s:o, s:o}", "friends", friends, "received", received, "sent", sent);
}
