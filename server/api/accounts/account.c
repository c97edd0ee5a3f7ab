#include "api/proof.h"
#include "api/routes.h"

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
    call_end_sessions(db, call, 0);
    accounts_delete(db, call->account.id);
    call->response->cookies = COOKIES_LOG_OUT;
    return api_result(API_OK);
}

static ApiResult handle_delete(Call *call)
{
    return call_write(call, delete_account, NULL);
}

/* clang-format off */
const Route ACCOUNT_ROUTES[] = {
    {"POST", "/api/account/password", MAY_PLAY, LANE_HASHING, handle_change_password,
     prove_password, {"password", "new_password"}},
    {"POST", "/api/account/recovery-code", MAY_PLAY, LANE_HASHING, handle_renew_recovery_code,
     prove_password, {"password"}},
    {"POST", "/api/account/delete", MAY_PLAY, LANE_HASHING, handle_delete,
     prove_password, {"password"}},
    {0},
};
/* clang-format on */
