#include "api/handlers.h"

ApiResult handle_forgot(Call *call)
{
    char email[EMAIL_SIZE];
    if (!call->services->mailer)
        return api_result(API_NO_MAIL);
    if (!smtp_tidy_address(call_text(call, "email"), email))
        return api_fault(API_EMAIL_INVALID, "email");
    ApiResult result = call_take(call, LIMIT_FORGOTS, call->subscriber);
    if (!result.code)
        mailer_send_reset(call->services->mailer, call->subscriber, email);
    return result;
}

ApiResult handle_reset_name(Call *call)
{
    json_object_set_new(call->response->body, "name", json_string(call->account.name));
    return api_result(API_OK);
}

static ApiResult reset(Db *db, Call *call, void *password)
{
    call_set_password(db, call, password, 0);
    call_log_in(db, call);
    return api_result(API_OK);
}

ApiResult handle_reset(Call *call)
{
    return call_write_new_password(call, reset);
}

static ApiResult recover(Db *db, Call *call, void *password)
{
    accounts_set_recovery_code(db, call->account.id, call_show_recovery_code(call));
    return reset(db, call, password);
}

ApiResult handle_recover(Call *call)
{
    return call_write_new_password(call, recover);
}
