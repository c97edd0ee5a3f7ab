#include "api/staff/target.h"

#include "api/fields.h"
#include "store/players.h"

typedef struct {
    Reach reach;
    Deed *deed;
    void *context;
} Act;

bool target_outranks(const Call *call, const Account *player)
{
    return player->role > call->account.role;
}

static ApiResult find(Db *db, const Call *call, Reach reach, Account *player)
{
    ApiResult result = field_player(db, call, player);
    int64_t id = json_integer_value(json_object_get(call->body, "player"));
    if (result.code && !(reach.deleted && players_get_departed(db, id, player)))
        return result;
    if (player->id == call->account.id && !reach.self)
        return api_fault(API_NOT_YOURSELF, "player");
    return api_fault(target_outranks(call, player) ? API_OUTRANKED : API_OK, "player");
}

static ApiResult find_and_act(Db *db, Call *call, void *context)
{
    const Act *act = context;
    Account player;
    ApiResult result = find(db, call, act->reach, &player);
    if (!result.code)
        result = act->deed(db, call, &player, act->context);
    if (result.code)
        return result;
    return call_answer(
        call, json_pack("{s:I, s:s}", "player", (json_int_t)player.id, "player_name", player.name));
}

ApiResult target_act(Call *call, Reach reach, Deed *deed, void *context)
{
    return call_write(call, find_and_act, &(Act){reach, deed, context});
}
