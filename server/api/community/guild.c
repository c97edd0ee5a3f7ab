/* What players do in and about a guild. Each change is a Deed, and the least rank that may do it.
 */
#include "api/accounts/names.h"
#include "api/community/fellows.h"
#include "api/fields.h"
#include "api/routes.h"
#include "base/clock.h"
#include "protocol/bounds.h"
#include "store/guilds.h"
#include "store/rosters.h"

/* In place of a least rank, for a deed of those who have no guild. */
enum { OUTSIDERS = -1 };

typedef struct Act Act;
typedef ApiResult GuildDeed(Db *db, Call *call, Act *act);

struct Act {
    GuildDeed *deed;
    int least_rank;
    Membership own;
    Bulletin bulletin;
};

static ApiResult check_and_do(Db *db, Call *call, void *context)
{
    Act *act = context;
    act->own = guilds_membership(db, call->account.id);
    if (act->least_rank == OUTSIDERS && act->own.guild)
        return api_result(API_ALREADY_IN_GUILD);
    if (act->least_rank != OUTSIDERS && !act->own.guild)
        return api_result(API_NOT_IN_GUILD);
    return (int)act->own.rank < act->least_rank ? api_result(API_RANK_TOO_LOW)
                                                : act->deed(db, call, act);
}

static ApiResult announce(Act *act, Pb__News__Kind kind, const Account *subject, Rank rank)
{
    act->bulletin = (Bulletin){(uint64_t)act->own.guild, 0, kind, *subject, rank};
    return api_result(API_OK);
}

static ApiResult show_name(Db *db, Call *call, int64_t id)
{
    Guild guild;
    return call_answer(call, guilds_get(db, id, &guild)
                                 ? json_pack("{s:I, s:s}", "id", (json_int_t)id, "name", guild.name)
                                 : NULL);
}

static ApiResult check_room(Db *db, int64_t guild)
{
    return guilds_is_full(db, guild) ? (ApiResult){API_LIMIT_REACHED, .limit = GUILD_MEMBERS_MAX}
                                     : api_result(API_OK);
}

static ApiResult found(Db *db, Call *call, Act *act)
{
    (void)act;
    char name[NAME_SIZE];
    ApiResult result = names_read(call, name);
    if (!result.code)
        result = fellows_check_voice(db, call);
    if (result.code)
        return result;
    int64_t id = guilds_found(db, name, call->account.id, clock_wall_ms());
    return id ? show_name(db, call, id) : api_fault(API_NAME_TAKEN, "name");
}

static ApiResult join(Db *db, Call *call, Act *act)
{
    int64_t *guild = &act->own.guild, now_ms = clock_wall_ms();
    ApiResult result = field_id(call, "guild", guild);
    if (!result.code && !guilds_has_invited(db, *guild, call->account.id, now_ms))
        result = api_fault(API_NOT_INVITED, "guild");
    if (!result.code)
        result = check_room(db, *guild);
    if (result.code)
        return result;
    guilds_add_member(db, *guild, call->account.id, RANK(RECRUIT), now_ms);
    announce(act, NEWS(GUILD_JOINED), &call->account, RANK(RECRUIT));
    return show_name(db, call, *guild);
}

static ApiResult decline(Db *db, Call *call, Act *act)
{
    (void)act;
    int64_t guild = 0;
    ApiResult result = field_id(call, "guild", &guild);
    if (!result.code)
        guilds_uninvite(db, guild, call->account.id);
    return result;
}

static ApiResult leave(Db *db, Call *call, Act *act)
{
    guilds_remove_member(db, call->account.id);
    return announce(act, NEWS(GUILD_LEFT), &call->account, RANK(RECRUIT));
}

static ApiResult invite(Db *db, Call *call, Act *act)
{
    Account guest;
    ApiResult result = fellows_find_other(db, call, &guest);
    if (!result.code)
        result = fellows_check_voice(db, call);
    if (!result.code && guilds_membership(db, guest.id).guild)
        result = api_fault(API_ALREADY_IN_GUILD, "player");
    if (!result.code)
        result = check_room(db, act->own.guild);
    if (result.code)
        return result;
    if (!guilds_invite(db, act->own.guild, call->account.id, guest.id, clock_wall_ms()))
        return (ApiResult){API_LIMIT_REACHED, .limit = GUILD_INVITED_MAX};
    return call_take(call, LIMIT_INVITING, (uint64_t)call->account.id);
}

static ApiResult check_junior(Membership own, Membership theirs)
{
    if (theirs.guild != own.guild)
        return api_fault(API_NOT_A_MEMBER, "player");
    return api_fault(theirs.rank < own.rank ? API_OK : API_RANK_TOO_LOW, "player");
}

static ApiResult expel(Db *db, Call *call, Act *act)
{
    Account other;
    ApiResult result = fellows_find_other(db, call, &other);
    if (result.code || guilds_uninvite(db, act->own.guild, other.id))
        return result;
    result = check_junior(act->own, guilds_membership(db, other.id));
    if (result.code)
        return result;
    guilds_remove_member(db, other.id);
    return announce(act, NEWS(GUILD_REMOVED), &other, RANK(RECRUIT));
}

static ApiResult set_rank(Db *db, Call *call, Act *act)
{
    Rank rank = RANK(RECRUIT);
    if (!rank_parse(call_text(call, "rank"), &rank))
        return api_fault(API_BAD_REQUEST, "rank");
    if (rank >= act->own.rank && act->own.rank != RANK(LEADER))
        return api_fault(API_RANK_TOO_LOW, "rank");
    Account other;
    ApiResult result = fellows_find_other(db, call, &other);
    if (result.code)
        return result;
    Membership theirs = guilds_membership(db, other.id);
    result = check_junior(act->own, theirs);
    if (result.code)
        return result;
    if (theirs.rank == rank)
        return api_fault(API_ALREADY_DECIDED, "rank");

    if (rank == RANK(LEADER))
        guilds_set_rank(db, call->account.id, RANK(OFFICER));
    guilds_set_rank(db, other.id, rank);
    return announce(act, NEWS(GUILD_RANKED), &other, rank);
}

static ApiResult set_message(Db *db, Call *call, Act *act)
{
    Line text;
    ApiResult result = field_optional_line(call, "text", CHAT_CHARACTERS_MAX, &text);
    if (!result.code && *text.text)
        result = fellows_check_voice(db, call);
    /* Each member's Standing is read again, while every zone's saves wait. */
    if (!result.code)
        result = call_take(call, LIMIT_GUILD_MESSAGES, (uint64_t)act->own.guild);
    if (!result.code)
        guilds_set_message(db, act->own.guild, call->account.id, text.text);
    return result;
}

static ApiResult disband(Db *db, Call *call, Act *act)
{
    (void)call;
    guilds_disband(db, act->own.guild);
    return api_result(API_OK);
}

/* Defines handle_DEED. */
#define HANDLER(name, rank)                                                                        \
    static ApiResult handle_##name(Call *call)                                                     \
    {                                                                                              \
        Act act = {.deed = (name), .least_rank = (rank)};                                          \
        return fellows_write(call, check_and_do, &act, &act.bulletin);                             \
    }

HANDLER(found, OUTSIDERS)
HANDLER(join, OUTSIDERS)
HANDLER(decline, OUTSIDERS)
HANDLER(leave, RANK(RECRUIT))
HANDLER(invite, RANK(MEMBER))
HANDLER(expel, RANK(OFFICER))
HANDLER(set_rank, RANK(OFFICER))
HANDLER(set_message, RANK(OFFICER))
HANDLER(disband, RANK(LEADER))

static ApiResult read_guild(Db *db, Call *call, void *context)
{
    (void)context;
    int64_t now_ms = clock_wall_ms();
    Membership own = guilds_membership(db, call->account.id);
    json_t *guild = rosters_guild(db, own.guild, now_ms);
    if (guild) {
        json_object_set_new(guild, "rank", json_string(rank_name(own.rank)));
        fellows_add_presence(call, json_object_get(guild, "members"));
    }
    return call_answer(call, json_pack("{s:o?, s:o}", "guild", guild, "invitations",
                                       rosters_invitations(db, call->account.id, now_ms)));
}

static ApiResult handle_show(Call *call)
{
    ApiResult result = call_take(call, LIMIT_ROSTERS, (uint64_t)call->account.id);
    return result.code ? result : call_read(call, read_guild, NULL);
}

const Route GUILD_ROUTES[] = {
    {"GET", "/api/guild", MAY_PLAY, LANE_QUICK, .handle = handle_show},
    {"POST", "/api/guild/found", MAY_PLAY, LANE_QUICK, handle_found, .fields = {"name"}},
    {"POST", "/api/guild/join", MAY_PLAY, LANE_QUICK, .handle = handle_join},
    {"POST", "/api/guild/decline", MAY_PLAY, LANE_QUICK, .handle = handle_decline},
    {"POST", "/api/guild/leave", MAY_PLAY, LANE_QUICK, .handle = handle_leave},
    {"POST", "/api/guild/invite", MAY_PLAY, LANE_QUICK, .handle = handle_invite},
    {"POST", "/api/guild/remove", MAY_PLAY, LANE_QUICK, .handle = handle_expel},
    {"POST", "/api/guild/rank", MAY_PLAY, LANE_QUICK, handle_set_rank, .fields = {"rank"}},
    {"POST", "/api/guild/message", MAY_PLAY, LANE_QUICK, handle_set_message, .fields = {"text"}},
    {"POST", "/api/guild/disband", MAY_PLAY, LANE_QUICK, .handle = handle_disband},
    {0},
};
