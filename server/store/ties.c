#include "store/ties.h"

#include "protocol/message.h"
#include "store/db.h"

enum { REQUESTS_TOLD_MAX = 10, SWEEP_ROWS_MAX = 1000 };

static const char FRIEND_REQUESTS[] =
    "SELECT sender, name, 0, '' FROM friend_request AS request JOIN account ON id = sender"
    " WHERE " REQUEST_SHOWN " ORDER BY expires_ms DESC LIMIT ?3";
static const char GUILD_INVITATIONS[] =
    "SELECT sender, account.name, guild.id, guild.name" FROM_GUILD_INVITATIONS_SHOWN;

static size_t read_invitations(Db *db, const char *sql, const DbValue *values, Arena *arena,
                               Pb__Invitation ***list)
{
    size_t count = 0;
    for (sqlite3_stmt *row = db_query(db, sql, values); row; row = db_next(db)) {
        if (!count)
            *list = arena_alloc(arena, REQUESTS_TOLD_MAX, sizeof **list);
        Pb__Invitation *invitation = (*list)[count++] = message_new(arena, pb__invitation);
        invitation->player = (uint64_t)sqlite3_column_int64(row, 0);
        invitation->name = arena_copy_text(arena, db_column_text(row, 1));
        invitation->guild = (uint64_t)sqlite3_column_int64(row, 2);
        invitation->guild_name = arena_copy_text(arena, db_column_text(row, 3));
    }
    return count;
}

Pb__Ties *ties_read(Db *db, int64_t account, int64_t now_ms, Arena *arena)
{
    const DbValue *values = DB_VALUES(db_int(account), db_int(now_ms), db_int(REQUESTS_TOLD_MAX));
    Pb__Ties ties = PB__TIES__INIT;
    sqlite3_stmt *row = db_query(db, "SELECT count(*) FROM friend WHERE account = ?", values);
    ties.friends = row ? (uint32_t)sqlite3_column_int(row, 0) : 0;
    ties.n_friend_requests =
        read_invitations(db, FRIEND_REQUESTS, values, arena, &ties.friend_requests);
    row = db_query(db,
                   "SELECT id, name, rank, (SELECT text FROM guild_message WHERE guild = id)"
                   " FROM guild_member JOIN guild ON id = guild WHERE account = ?",
                   values);
    if (row) {
        ties.guild = (uint64_t)sqlite3_column_int64(row, 0);
        ties.guild_name = arena_copy_text(arena, db_column_text(row, 1));
        ties.rank = (Pb__Ties__Rank)sqlite3_column_int(row, 2);
        ties.message = arena_copy_text(arena, db_column_text(row, 3));
    } else {
        ties.n_guild_invitations =
            read_invitations(db, GUILD_INVITATIONS, values, arena, &ties.guild_invitations);
    }
    return protobuf_c_message_get_packed_size(&ties.base) ? arena_copy(arena, &ties, sizeof ties)
                                                          : NULL;
}

bool ties_sweep(Db *db, int64_t now_ms)
{
    const DbValue *values = DB_VALUES(db_int(now_ms), db_int(SWEEP_ROWS_MAX));
    int requests = db_run(db,
                          "DELETE FROM friend_request WHERE (sender, account) IN (SELECT sender,"
                          " account FROM friend_request WHERE expires_ms <= ? LIMIT ?)",
                          values);
    int invitations = db_run(db,
                             "DELETE FROM guild_invitation WHERE (guild, account, sender) IN"
                             " (SELECT guild, account, sender FROM guild_invitation"
                             "  WHERE expires_ms <= ? LIMIT ?)",
                             values);
    return requests == SWEEP_ROWS_MAX || invitations == SWEEP_ROWS_MAX;
}
