#include "api/accounts/door.h"

#include "api/accounts/totp.h"
#include "base/clock.h"
#include "store/departed.h"
#include "store/sanctions.h"

ApiResult door_spend_code(Db *db, Call *call)
{
    const char *typed = call_text(call, "code");
    if (!*typed)
        return api_fault(API_CODE_NEEDED, "code");
    Throttle *throttle = call->services->throttle;
    int64_t account = call->account.id;
    Meter guesses = {LIMIT_CODE_GUESSES, (uint64_t)account, 0};
    ApiResult result = api_wait(throttle_wait_ms(throttle, guesses, clock_steady_ms()));
    if (result.code)
        return result;

    TotpSecret secret;
    int64_t step = second_factor_secret(db, account, &secret)
                       ? totp_match(&secret, typed, clock_wall_ms())
                       : 0;
    if (step && second_factor_spend(db, account, step))
        return api_result(API_OK);
    throttle_charge(throttle, guesses, clock_steady_ms());
    return api_fault(API_WRONG_CODE, "code");
}

ApiResult door_check_second_factor(Db *db, Call *call)
{
    return call->account.has_second_factor ? door_spend_code(db, call) : api_result(API_OK);
}

ApiResult door_admit(Db *db, Call *call)
{
    ApiResult result = door_check_second_factor(db, call);
    Sanction ban;
    if (result.code || !sanctions_find(db, call->account.id, SANCTION_BAN, clock_wall_ms(), &ban))
        return result;
    call->response->about = json_pack("{s:s, s:o?}", "reason", ban.reason.text, "expires_ms",
                                      ban.expires_ms ? json_integer(ban.expires_ms) : NULL);
    return api_result(API_BANNED);
}

ApiResult door_require_ban(Db *db, Call *call)
{
    ApiResult result = door_check_second_factor(db, call);
    if (result.code ||
        sanctions_find(db, call->account.id, SANCTION_BAN, clock_wall_ms(), &(Sanction){0}))
        return result;
    call->response->about =
        json_pack("{s:s}", "message", "This account is not banned. Log in to do that.");
    return api_result(API_FORBIDDEN);
}

ApiResult door_check_email(Db *db, const char *email)
{
    return api_fault(departed_bars_email(db, email, clock_wall_ms()) ? API_EMAIL_BARRED : API_OK,
                     "email");
}
