/* export.c: gives a player their data. */
#include "api/accounts/door.h"
#include "api/proof.h"
#include "api/routes.h"
#include "base/clock.h"
#include "store/personal.h"

static ApiResult gather(Db *db, Call *call, void *unused)
{
    (void)unused;
    return call_answer(call, personal_data(db, call->account.id, clock_wall_ms()));
}

static ApiResult handle_export(Call *call)
{
    ApiResult result = call_take(call, LIMIT_EXPORTS, (uint64_t)call->account.id);
    return result.code ? result : call_read(call, gather, NULL);
}

static ApiResult check_banned(Db *db, Call *call, void *unused)
{
    (void)unused;
    return door_require_ban(db, call);
}

static ApiResult handle_export_banned(Call *call)
{
    ApiResult result = call_write(call, check_banned, NULL);
    return result.code ? result : handle_export(call);
}

/* clang-format off */
const Route EXPORT_ROUTES[] = {
    {"POST", "/api/account/export", MAY_PLAY, LANE_HASHING, handle_export,
     prove_password, .fields = {"password"}},
    {"POST", "/api/export-banned", MAY_VISIT, LANE_HASHING, handle_export_banned,
     prove_login, .fields = {"name", "password"}},
    {0},
};
/* clang-format on */
