/* A player's list of those whom they do not wish to hear. Zones do the ignoring. */
#include "api/fields.h"
#include "api/routes.h"
#include "store/ignoring.h"

static ApiResult read_list(Db *db, Call *call, void *context)
{
    (void)context;
    return call_answer(call, json_pack("{s:o}", "items", ignoring_list(db, call->account.id)));
}

static ApiResult list(Call *call)
{
    return call_read(call, read_list, NULL);
}

static ApiResult write_change(Db *db, Call *call, void *context)
{
    const bool *ignoring = context;
    Account player;
    ApiResult result = field_player(db, call, &player);
    if (result.code)
        return result;
    if (player.id == call->account.id)
        return api_fault(API_NOT_YOURSELF, "player");
    if (!*ignoring)
        ignoring_remove(db, call->account.id, player.id);
    else if (!ignoring_add(db, call->account.id, player.id))
        return (ApiResult){API_LIMIT_REACHED, .limit = IGNORED_MAX};
    return call_answer(call, json_pack("{s:s}", "player_name", player.name));
}

static ApiResult change(Call *call, bool ignoring)
{
    ApiResult result = call_take(call, LIMIT_CHANGES, (uint64_t)call->account.id);
    return result.code ? result : call_write(call, write_change, &ignoring);
}

static ApiResult ignore(Call *call)
{
    return change(call, true);
}

static ApiResult unignore(Call *call)
{
    return change(call, false);
}

const Route IGNORE_ROUTES[] = {
    {"GET", "/api/ignored", MAY_PLAY, LANE_QUICK, .handle = list},
    {"POST", "/api/ignore", MAY_PLAY, LANE_QUICK, .handle = ignore},
    {"POST", "/api/unignore", MAY_PLAY, LANE_QUICK, .handle = unignore},
    {0},
};
