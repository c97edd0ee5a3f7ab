#include "api/accounts/door.h"
#include "api/proof.h"
#include "api/routes.h"
#include "base/clock.h"

static ApiResult change_password(Db *db, Call *call, void *password)
{
    call_set_password(db, call, password, call->session.id);
    call->response->cookies = COOKIES_RENEW_DEVICE;
    call->response->device = device_issue(&call->account);
    return api_result(API_OK);
}

static ApiResult handle_change_password(Call *call)
{
    return call_write_new_password(call, change_password);
}

static ApiResult renew_recovery_code(Db *db, Call *call, void *unused)
{
    (void)unused;
    accounts_set_recovery_code(db, call->account.id, call_show_recovery_code(call));
    return api_result(API_OK);
}

static ApiResult handle_renew_recovery_code(Call *call)
{
    return call_write(call, renew_recovery_code, NULL);
}

static ApiResult delete_account(Db *db, Call *call, void *unused)
{
    (void)unused;
    if (accounts_is_last_admin(db, &call->account, clock_wall_ms()))
        return api_result(API_LAST_ADMIN);
    call_end_sessions(db, call, 0);
    accounts_delete(db, call->account.id);
    call->response->cookies = COOKIES_LOG_OUT;
    return api_result(API_OK);
}

static ApiResult erase(Call *call, Step *step)
{
    ApiResult result = call_write(call, step, NULL);
    if (!result.code)
        store_scrub(call->services->store);
    return result;
}

static ApiResult handle_delete(Call *call)
{
    return erase(call, delete_account);
}

static ApiResult delete_banned(Db *db, Call *call, void *unused)
{
    ApiResult result = door_require_ban(db, call);
    if (result.code)
        return result;
    result = delete_account(db, call, unused);
    /* Any session that this browser has is another account's. */
    call->response->cookies = COOKIES_KEEP;
    return result;
}

static ApiResult handle_delete_banned(Call *call)
{
    return erase(call, delete_banned);
}

/* clang-format off */
const Route ACCOUNT_ROUTES[] = {
    {"POST", "/api/account/password", MAY_PLAY, LANE_HASHING, handle_change_password,
     prove_password, .fields = {"password", "new_password"}},
    {"POST", "/api/account/recovery-code", MAY_PLAY, LANE_HASHING, handle_renew_recovery_code,
     prove_password, .fields = {"password"}},
    {"POST", "/api/account/delete", MAY_PLAY, LANE_HASHING, handle_delete,
     prove_password, .fields = {"password"}},
    {"POST", "/api/delete-banned", MAY_VISIT, LANE_HASHING, handle_delete_banned,
     prove_login, .fields = {"name", "password"}},
    {0},
};
/* clang-format on */
