/* A player's friends, who become so when each has asked the other. */
#include "store/friends.h"
#include "api/community/fellows.h"
#include "api/routes.h"
#include "base/clock.h"

static ApiResult read_lists(Db *db, Call *call, void *context)
{
    (void)context;
    json_t *lists = friends_show(db, call->account.id, clock_wall_ms());
    fellows_add_presence(call, json_object_get(lists, "friends"));
    return call_answer(call, lists);
}

static ApiResult list(Call *call)
{
    return call_read(call, read_lists, NULL);
}

static ApiResult write_addition(Db *db, Call *call, void *context)
{
    Account other;
    ApiResult result = fellows_find_other(db, call, &other);
    if (result.code)
        return result;
    Befriending outcome = friends_add(db, call->account.id, other.id, clock_wall_ms());
    if (outcome == FRIENDS_ALREADY)
        return api_fault(API_ALREADY_DECIDED, "player");
    if (outcome == FRIENDS_TOO_MANY)
        return (ApiResult){API_LIMIT_REACHED, .limit = FRIENDS_MAX};
    call_answer(call, json_pack("{s:b}", "friends", outcome == FRIENDS_MADE));
    if (outcome == FRIENDS_ASKED) {
        result = fellows_check_voice(db, call);
        return result.code ? result : call_take(call, LIMIT_INVITING, (uint64_t)call->account.id);
    }
    *(Bulletin *)context = (Bulletin){
        .hearer = (uint64_t)other.id, .kind = NEWS(FRIEND_ADDED), .subject = call->account};
    return result;
}

static ApiResult add(Call *call)
{
    Bulletin bulletin = {0};
    return fellows_write(call, write_addition, &bulletin, &bulletin);
}

static ApiResult write_removal(Db *db, Call *call, void *context)
{
    (void)context;
    Account other;
    ApiResult result = fellows_find_other(db, call, &other);
    if (!result.code)
        friends_remove(db, call->account.id, other.id);
    return result;
}

static ApiResult remove_friend(Call *call)
{
    return fellows_write(call, write_removal, NULL, &(Bulletin){0});
}

const Route FRIEND_ROUTES[] = {
    {"GET", "/api/friends", MAY_PLAY, LANE_QUICK, .handle = list},
    {"POST", "/api/friends/add", MAY_PLAY, LANE_QUICK, .handle = add},
    {"POST", "/api/friends/remove", MAY_PLAY, LANE_QUICK, .handle = remove_friend},
    {0},
};
