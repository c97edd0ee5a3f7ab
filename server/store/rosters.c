#include "store/rosters.h"

#include "store/guilds.h"
#include "store/listing.h"
#include "store/ties.h"

/* clang-format off */
static const char GUILD[] =
    "SELECT id, name, coalesce(text, '') AS message, " NAME_OF("author") " AS author_name,"
    " created_ms FROM guild LEFT JOIN guild_message ON guild = id WHERE id = ?";
static const char MEMBERS[] =
    "SELECT id AS player, name AS player_name, rank, joined_ms,"
    " (SELECT seen_ms FROM character WHERE account = id) AS seen_ms"
    " FROM guild_member JOIN account ON id = account"
    " WHERE guild = ? ORDER BY rank DESC, name COLLATE NOCASE";
static const char INVITED[] =
    "SELECT id AS player, name AS player_name, max(expires_ms) AS expires_ms"
    " FROM guild_invitation JOIN account ON id = account"
    " WHERE guild = ? AND expires_ms > ? GROUP BY account ORDER BY 3 DESC";
static const char INVITATIONS[] =
    "SELECT guild, guild.name AS guild_name, sender AS player, account.name AS player_name,"
    " expires_ms" FROM_GUILD_INVITATIONS_SHOWN;
static const char MEMBERSHIP[] =
    "SELECT id, name, rank, joined_ms FROM guild_member JOIN guild ON id = guild WHERE account = ?";
static const char PAGE[] =
    "SELECT id, name, created_ms, account AS player, " NAME_OF("leader.account") " AS player_name,"
    " (SELECT count(*) FROM guild_member WHERE guild = id) AS members"
    " FROM guild CROSS JOIN guild_member AS leader ON guild = id AND rank = 3"
    " WHERE id < ?1 AND (instr(written_shape, ?2) OR instr(folded_shape, ?3))"
    " ORDER BY id DESC" LIMIT_TO_PAGE;
/* clang-format on */

static json_t *name_rank(json_t *member)
{
    Rank rank = (Rank)json_integer_value(json_object_get(member, "rank"));
    json_object_set_new(member, "rank", json_string(rank_name(rank)));
    return member;
}

json_t *rosters_guild(Db *db, int64_t guild, int64_t now_ms)
{
    const DbValue *values = DB_VALUES(db_int(guild), db_int(now_ms));
    json_t *shown = listing_row(db, GUILD, values);
    if (!shown)
        return NULL;
    json_t *members = listing_rows(db, MEMBERS, values);
    for (size_t i = 0; i < json_array_size(members); i++)
        name_rank(json_array_get(members, i));
    json_object_set_new(shown, "members", members);
    json_object_set_new(shown, "invited", listing_rows(db, INVITED, values));
    return shown;
}

json_t *rosters_invitations(Db *db, int64_t account, int64_t now_ms)
{
    return listing_rows(db, INVITATIONS,
                        DB_VALUES(db_int(account), db_int(now_ms), db_int(REQUESTS_LISTED_MAX)));
}

json_t *rosters_membership(Db *db, int64_t account)
{
    json_t *membership = listing_row(db, MEMBERSHIP, DB_VALUES(db_int(account)));
    return membership ? name_rank(membership) : json_null();
}

json_t *rosters_page(Db *db, const char *name_part, int64_t after)
{
    NameShapes shapes = name_shapes(name_part);
    json_t *page = listing_page(
        db, PAGE, DB_VALUES(db_int(after), db_text(shapes.written), db_text(shapes.folded)), "id");
    name_shapes_free(&shapes);
    return page;
}
