#include "api/accounts/door.h"
#include "api/proof.h"
#include "api/routes.h"

static ApiResult handle_forgot(Call *call)
{
    char email[EMAIL_SIZE];
    if (!call->services->mailer)
        return api_result(API_NO_MAIL);
    if (!smtp_tidy_address(call_text(call, "email"), email))
        return api_fault(API_EMAIL_INVALID, "email");
    ApiResult result = call_take(call, LIMIT_FORGOTS, call->subscriber);
    if (!result.code)
        mailer_queue_reset(call->services->mailer, call->subscriber, email);
    return result;
}

static ApiResult handle_reset_name(Call *call)
{
    json_object_set_new(call->response->body, "name", json_string(call->account.name));
    return api_result(API_OK);
}

static ApiResult reset(Db *db, Call *call, void *password)
{
    ApiResult result = door_admit(db, call);
    if (result.code)
        return result;
    call_set_password(db, call, password, 0);
    call_log_in(db, call);
    return result;
}

/* The link may have been voided while the password was being hashed. */
static ApiResult reset_by_link(Db *db, Call *call, void *password)
{
    ApiResult result = proof_check_reset_token(db, call, NULL);
    return result.code ? result : reset(db, call, password);
}

static ApiResult handle_reset(Call *call)
{
    return call_write_new_password(call, reset_by_link);
}

static ApiResult recover(Db *db, Call *call, void *password)
{
    ApiResult result = reset(db, call, password);
    if (!result.code)
        accounts_set_recovery_code(db, call->account.id, call_show_recovery_code(call));
    return result;
}

static ApiResult handle_recover(Call *call)
{
    return call_write_new_password(call, recover);
}

/* clang-format off */
const Route FORGOTTEN_ROUTES[] = {
    {"POST", "/api/forgot", MAY_VISIT, LANE_QUICK, handle_forgot, NULL, .fields = {"email"}},
    {"POST", "/api/reset/name", MAY_VISIT, LANE_QUICK, handle_reset_name,
     prove_reset_token, .fields = {"token"}},
    {"POST", "/api/reset", MAY_VISIT, LANE_HASHING, handle_reset,
     prove_reset_token, .fields = {"token", "new_password"}},
    {"POST", "/api/recover", MAY_VISIT, LANE_HASHING, handle_recover,
     prove_recovery_code, .fields = {"name", "recovery_code", "new_password"}},
    {0},
};
/* clang-format on */
