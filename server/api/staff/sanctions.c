#include "store/sanctions.h"

#include "api/fields.h"
#include "api/routes.h"
#include "api/staff/target.h"
#include "base/clock.h"
#include "store/pending.h"
#include "store/players.h"
#include "store/tokens.h"

enum { MINUTE_MS = 60 * 1000, MINUTES_MAX = 3653 * 24 * 60 /* ten years */ };

/* Nobody escapes a sanction, or is stuck with one, by deleting their account. */
static const Reach EVEN_DELETED = {.deleted = true};

/* It lives in the handler, since the gateway is sent the notice only after the commit. */
typedef struct {
    Sanction sanction;
    int64_t minutes; /* 0 for ever */
    Pb__Notice farewell;
} Penalty;

static void close_socket(Call *call, const Account *player, Penalty *penalty, Pb__Notice__Kind why)
{
    pb__notice__init(&penalty->farewell);
    penalty->farewell.kind = why;
    penalty->farewell.reason = penalty->sanction.reason.text;
    penalty->farewell.number = (uint64_t)penalty->sanction.expires_ms;
    call->ended.account = (uint64_t)player->id;
    call->ended.notice = &penalty->farewell;
}

static ApiResult kick(Db *db, Call *call, Account *player, void *context)
{
    Penalty *penalty = context;
    if (!players_is_online(db, player->id))
        return api_fault(API_PLAYER_OFFLINE, "player");
    close_socket(call, player, penalty, NOTICE(KICKED));
    call_audit(db, call, "kick", player->id,
               json_pack("{s:s}", "reason", penalty->sanction.reason.text));
    return api_result(API_OK);
}

static void impose(Db *db, Call *call, const Account *player, Penalty *penalty, const char *action)
{
    int64_t now_ms = clock_wall_ms();
    Sanction *sanction = &penalty->sanction;
    sanction->account = player->id;
    sanction->staff = call->account.id;
    sanction->expires_ms = penalty->minutes ? now_ms + penalty->minutes * MINUTE_MS : 0;
    call_answer(call, sanctions_show(db, sanctions_impose(db, sanction, now_ms), now_ms));
    call_audit(db, call, action, player->id,
               json_pack("{s:s, s:o?}", "reason", sanction->reason.text, "expires_ms",
                         sanction->expires_ms ? json_integer(sanction->expires_ms) : NULL));
}

static ApiResult mute(Db *db, Call *call, Account *player, void *context)
{
    Penalty *penalty = context;
    impose(db, call, player, penalty, "mute");
    pending_withdraw(db, player->id, NOTICE(MUTED), 0);
    pending_withdraw(db, player->id, NOTICE(UNMUTED), 0);
    pending_add(db, player->id,
                (Notice){NOTICE(MUTED), .reason = penalty->sanction.reason.text,
                         .number = penalty->sanction.expires_ms});
    return api_result(API_OK);
}

static ApiResult ban(Db *db, Call *call, Account *player, void *penalty)
{
    impose(db, call, player, penalty, "ban");
    sessions_end_all(db, player->id, 0);
    tokens_revoke(db, TOKEN_RESET, player->id);
    close_socket(call, player, penalty, NOTICE(BANNED));
    return api_result(API_OK);
}

static ApiResult unmute(Db *db, Call *call, Account *player, void *context)
{
    (void)context;
    if (!sanctions_lift(db, player->id, SANCTION_MUTE, clock_wall_ms()))
        return api_result(API_ALREADY_DECIDED);
    /* One who was away throughout need hear of neither. */
    bool was_unheard = pending_withdraw(db, player->id, NOTICE(MUTED), 0);
    if (!was_unheard || players_is_online(db, player->id))
        pending_add(db, player->id, (Notice){.kind = NOTICE(UNMUTED)});
    call_audit(db, call, "unmute", player->id, NULL);
    return api_result(API_OK);
}

static ApiResult unban(Db *db, Call *call, Account *player, void *context)
{
    (void)context;
    if (!sanctions_lift(db, player->id, SANCTION_BAN, clock_wall_ms()))
        return api_result(API_ALREADY_DECIDED);
    call_audit(db, call, "unban", player->id, NULL);
    return api_result(API_OK);
}

static ApiResult read_reason(const Call *call, Penalty *penalty)
{
    return field_line(call, "reason", LINE_CHARACTERS_MAX, &penalty->sanction.reason);
}

static ApiResult handle_kick(Call *call)
{
    Penalty penalty = {0};
    ApiResult result = read_reason(call, &penalty);
    return result.code ? result : target_act(call, (Reach){0}, kick, &penalty);
}

static ApiResult handle_sanction(Call *call, SanctionKind kind, Deed *deed)
{
    Penalty penalty = {.sanction.kind = kind};
    ApiResult result = read_reason(call, &penalty);
    if (!result.code && field_given(call, "minutes"))
        result = field_number(call, "minutes", 1, MINUTES_MAX, &penalty.minutes);
    return result.code ? result : target_act(call, EVEN_DELETED, deed, &penalty);
}

static ApiResult handle_mute(Call *call)
{
    return handle_sanction(call, SANCTION_MUTE, mute);
}

static ApiResult handle_ban(Call *call)
{
    return handle_sanction(call, SANCTION_BAN, ban);
}

static ApiResult handle_unmute(Call *call)
{
    return target_act(call, EVEN_DELETED, unmute, NULL);
}

static ApiResult handle_unban(Call *call)
{
    return target_act(call, EVEN_DELETED, unban, NULL);
}

const Route SANCTION_ROUTES[] = {
    {"POST", "/api/admin/kick", MAY_MODERATE, LANE_STAFF, handle_kick, NULL, .fields = {"reason"}},
    {"POST", "/api/admin/mute", MAY_MODERATE, LANE_STAFF, handle_mute, NULL, .fields = {"reason"}},
    {"POST", "/api/admin/ban", MAY_MODERATE, LANE_STAFF, handle_ban, NULL, .fields = {"reason"}},
    {"POST", "/api/admin/unmute", MAY_MODERATE, LANE_STAFF, .handle = handle_unmute},
    {"POST", "/api/admin/unban", MAY_MODERATE, LANE_STAFF, .handle = handle_unban},
    {0},
};
