#include "api/accounts/door.h"
#include "api/accounts/totp.h"
#include "api/proof.h"
#include "api/routes.h"
#include "base/clock.h"

static ApiResult begin(Db *db, Call *call, void *unused)
{
    (void)unused;
    TotpSecret secret = totp_create();
    if (!second_factor_begin(db, call->account.id, &secret))
        return api_result(API_ALREADY_DECIDED);
    char *text = totp_text(&secret);
    char *uri = totp_uri(&secret, call->services->content->title, call->account.name);
    ApiResult result = call_answer(call, json_pack("{s:s, s:s}", "secret", text, "uri", uri));
    free(uri);
    free(text);
    return result;
}

static ApiResult handle_begin(Call *call)
{
    return call_write(call, begin, NULL);
}

static ApiResult confirm(Db *db, Call *call, void *unused)
{
    (void)unused;
    if (call->account.has_second_factor)
        return api_result(API_ALREADY_DECIDED);
    ApiResult result = door_spend_code(db, call);
    if (result.code)
        return result;
    call_end_sessions(db, call, call->session.id);
    call_audit(db, call, "second_factor_on", call->account.id, NULL);
    call->account.has_second_factor = true;
    call_show_account(call);
    return result;
}

static ApiResult handle_confirm(Call *call)
{
    return call_write(call, confirm, NULL);
}

static ApiResult turn_off(Db *db, Call *call, void *unused)
{
    (void)unused;
    ApiResult result = door_check_second_factor(db, call);
    if (result.code)
        return result;
    if (!second_factor_remove(db, call->account.id, call->account.id, clock_wall_ms()))
        return api_result(API_ALREADY_DECIDED);
    call->account.has_second_factor = false;
    call_show_account(call);
    return result;
}

static ApiResult handle_remove(Call *call)
{
    return call_write(call, turn_off, NULL);
}

/* clang-format off */
const Route SECOND_FACTOR_ROUTES[] = {
    {"POST", "/api/account/second-factor/begin", MAY_SECURE, LANE_HASHING, handle_begin,
     prove_password, .fields = {"password"}},
    {"POST", "/api/account/second-factor/confirm", MAY_SECURE, LANE_QUICK, handle_confirm,
     NULL, .fields = {"code"}},
    /* It outlasts a demotion, so any player may remove theirs. */
    {"POST", "/api/account/second-factor/remove", MAY_PLAY, LANE_HASHING, handle_remove,
     prove_password, .fields = {"password"}},
    {0},
};
/* clang-format on */
