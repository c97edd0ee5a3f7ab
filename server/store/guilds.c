#include "store/guilds.h"

#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "store/accounts.h"
#include "store/db.h"
#include "store/ties.h"

static const char *const RANK_NAMES[] = {
    [RANK(RECRUIT)] = "recruit",
    [RANK(MEMBER)] = "member",
    [RANK(OFFICER)] = "officer",
    [RANK(LEADER)] = "leader",
};

const char *rank_name(Rank rank)
{
    return RANK_NAMES[rank];
}

bool rank_parse(const char *name, Rank *rank)
{
    for (size_t i = 0; i < COUNT_OF(RANK_NAMES); i++) {
        if (strcmp(name, RANK_NAMES[i]) == 0) {
            *rank = (Rank)i;
            return true;
        }
    }
    return false;
}

bool guilds_get(Db *db, int64_t id, Guild *guild)
{
    sqlite3_stmt *row = db_query(
        db,
        "SELECT account, name FROM guild JOIN guild_member ON guild = id AND rank = 3 WHERE id = ?",
        DB_VALUES(db_int(id)));
    if (!row)
        return false;
    *guild = (Guild){.id = id, .leader = sqlite3_column_int64(row, 0)};
    snprintf(guild->name, sizeof guild->name, "%s", db_column_text(row, 1));
    return true;
}

bool guilds_find(Db *db, const char *name, Guild *guild)
{
    NameShapes shapes = name_shapes(name);
    sqlite3_stmt *row = db_query(db, "SELECT id FROM guild WHERE " SHAPED_LIKE("?1, ?2"),
                                 DB_VALUES(db_text(shapes.written), db_text(shapes.folded)));
    bool found = row && guilds_get(db, sqlite3_column_int64(row, 0), guild);
    name_shapes_free(&shapes);
    return found;
}

Membership guilds_membership(Db *db, int64_t account)
{
    sqlite3_stmt *row = db_query(db, "SELECT guild, rank FROM guild_member WHERE account = ?",
                                 DB_VALUES(db_int(account)));
    return row ? (Membership){sqlite3_column_int64(row, 0), (Rank)sqlite3_column_int(row, 1)}
               : (Membership){0};
}

bool guilds_is_full(Db *db, int64_t guild)
{
    return db_has_row(db, "SELECT 1 FROM guild_member WHERE guild = ? LIMIT 1 OFFSET ?",
                      DB_VALUES(db_int(guild), db_int(GUILD_MEMBERS_MAX - 1)));
}

/* A condition, on the values of write_name. */
#define NAME_IS_FREE "NOT EXISTS (SELECT 1 FROM guild WHERE " SHAPED_LIKE("?2, ?3") " AND id != ?4)"

/* Returns the id that the statement does, or 0. */
static int64_t write_name(Db *db, const char *sql, const char *name, int64_t guild, int64_t now_ms)
{
    NameShapes shapes = name_shapes(name);
    sqlite3_stmt *row = db_query(db, sql,
                                 DB_VALUES(db_text(name), db_text(shapes.written),
                                           db_text(shapes.folded), db_int(guild), db_int(now_ms)));
    int64_t id = row ? sqlite3_column_int64(row, 0) : 0;
    db_next(db);
    name_shapes_free(&shapes);
    return id;
}

int64_t guilds_found(Db *db, const char *name, int64_t leader, int64_t now_ms)
{
    int64_t guild = write_name(db,
                               "INSERT INTO guild (name, written_shape, folded_shape, created_ms)"
                               " SELECT ?1, ?2, ?3, ?5 WHERE " NAME_IS_FREE " RETURNING id",
                               name, 0, now_ms);
    if (guild)
        guilds_add_member(db, guild, leader, RANK(LEADER), now_ms);
    return guild;
}

bool guilds_rename(Db *db, int64_t guild, const char *name)
{
    return write_name(db,
                      "UPDATE guild SET name = ?1, written_shape = ?2, folded_shape = ?3"
                      " WHERE id = ?4 AND " NAME_IS_FREE " RETURNING id",
                      name, guild, 0);
}

void guilds_disband(Db *db, int64_t guild)
{
    db_run(db, "DELETE FROM guild WHERE id = ?", DB_VALUES(db_int(guild)));
}

int64_t guilds_author_of(Db *db, int64_t guild, const char *text)
{
    sqlite3_stmt *row =
        db_query(db, "SELECT author FROM guild_message WHERE guild = ? AND text = ?",
                 DB_VALUES(db_int(guild), db_text(text)));
    return row ? sqlite3_column_int64(row, 0) : 0;
}

void guilds_set_message(Db *db, int64_t guild, int64_t author, const char *text)
{
    const DbValue *values = DB_VALUES(db_int(guild), db_int(author), db_text(text));
    db_run(db, "DELETE FROM guild_message WHERE guild = ?", values);
    if (*text)
        db_run(db, "INSERT INTO guild_message VALUES (?, ?, ?)", values);
}

bool guilds_invite(Db *db, int64_t guild, int64_t sender, int64_t account, int64_t now_ms)
{
    const DbValue *values =
        DB_VALUES(db_int(guild), db_int(account), db_int(sender), db_int(now_ms),
                  db_int(REQUEST_LASTS_DAYS * DAY_MS), db_int(GUILD_INVITED_MAX));
    db_run(db, "DELETE FROM guild_invitation WHERE guild = ? AND account = ? AND sender = ?",
           values);
    return db_run(db,
                  "INSERT INTO guild_invitation SELECT ?1, ?2, ?3, ?4 + ?5 WHERE"
                  " (SELECT count(DISTINCT account) FROM guild_invitation"
                  "  WHERE guild = ?1 AND account != ?2 AND expires_ms > ?4) < ?6",
                  values);
}

bool guilds_has_invited(Db *db, int64_t guild, int64_t account, int64_t now_ms)
{
    return db_has_row(
        db, "SELECT 1 FROM guild_invitation AS request WHERE guild = ?3 AND " REQUEST_SHOWN,
        DB_VALUES(db_int(account), db_int(now_ms), db_int(guild)));
}

bool guilds_uninvite(Db *db, int64_t guild, int64_t account)
{
    return db_run(db, "DELETE FROM guild_invitation WHERE guild = ? AND account = ?",
                  DB_VALUES(db_int(guild), db_int(account)));
}

void guilds_add_member(Db *db, int64_t guild, int64_t account, Rank rank, int64_t now_ms)
{
    const DbValue *values = DB_VALUES(db_int(account), db_int(guild), db_int(rank), db_int(now_ms));
    db_run(db, "DELETE FROM guild_invitation WHERE account = ?", values);
    db_run(db, "INSERT INTO guild_member VALUES (?, ?, ?, ?)", values);
}

void guilds_remove_member(Db *db, int64_t account)
{
    db_run(db, "DELETE FROM guild_member WHERE account = ?", DB_VALUES(db_int(account)));
}

void guilds_set_rank(Db *db, int64_t account, Rank rank)
{
    db_run(db, "UPDATE guild_member SET rank = ? WHERE account = ?",
           DB_VALUES(db_int(rank), db_int(account)));
}
