#include "api/proof.h"

#include "api/guesses.h"
#include "api/password.h"
#include "api/recovery_code.h"
#include "base/clock.h"
#include "base/tally.h"
#include "store/tokens.h"

/* Counted apart, so that guesses at the password leave the recovery code usable. */
typedef enum { SECRET_PASSWORD, SECRET_RECOVERY_CODE, SECRET_KINDS } SecretKind;

static ApiResult find_session(Db *db, Call *call, void *unused)
{
    (void)unused;
    bool found =
        sessions_find(db, call->request->session_cookie, clock_wall_ms(), &call->session) &&
        accounts_get(db, call->session.account, &call->account);
    return api_result(found ? API_OK : API_NO_SESSION);
}

ApiResult prove_session(Call *call)
{
    return call_read(call, find_session, NULL);
}

/* An unknown name is treated as a known one is, with a blank account that no secret matches. */
static Guess guess_at(const Call *call, SecretKind kind)
{
    uint64_t account = call->account.id
                           ? (uint64_t)call->account.id
                           : throttle_key(call->services->throttle, call_text(call, "name"));
    return (Guess){
        .target = account * SECRET_KINDS + kind,
        .subscriber = call->subscriber,
        .device = call->session.id ? (uint64_t)call->session.id
                                   : device_recognise(&call->account, call->request->device_cookie),
    };
}

static ApiResult await_turn(Call *call, Guess guess)
{
    return api_wait(guesses_wait_ms(call->services->throttle, guess, clock_steady_ms()));
}

static ApiResult judge(Call *call, Guess guess, bool right, ApiResult if_wrong)
{
    call->if_outdated = if_wrong;
    if (!right)
        guesses_charge_wrong(call->services->throttle, guess, clock_steady_ms());
    return right ? api_result(API_OK) : if_wrong;
}

static ApiResult check_password(Call *call, ApiResult if_wrong)
{
    Throttle *throttle = call->services->throttle;
    Guess guess = guess_at(call, SECRET_PASSWORD);
    /* Right passwords cost a hash too. Only someone who knows it can spend this allowance. */
    Meter logins = {LIMIT_LOGINS, guess.target, 0};
    ApiResult result = await_turn(call, guess);
    if (!result.code)
        result = api_wait(throttle_wait_ms(throttle, logins, clock_steady_ms()));
    if (result.code)
        return result;

    bool right = password_matches(&call->account.password, call_text(call, "password"));
    if (right)
        throttle_charge(throttle, logins, clock_steady_ms());
    return judge(call, guess, right, if_wrong);
}

ApiResult prove_password(Call *call)
{
    return check_password(call, api_fault(API_WRONG_PASSWORD, "password"));
}

static ApiResult find_by_name(Db *db, Call *call, void *unused)
{
    (void)unused;
    accounts_find(db, call_text(call, "name"), &call->account);
    return api_result(API_OK);
}

ApiResult prove_login(Call *call)
{
    ApiResult result = call_read(call, find_by_name, NULL);
    if (!result.code)
        result = check_password(call, api_result(API_WRONG_LOGIN));
    if (result.code)
        tally_add(COUNTER_LOGINS_REFUSED);
    return result;
}

static ApiResult check_recovery_code(Db *db, Call *call, void *unused)
{
    find_by_name(db, call, unused);
    Guess guess = guess_at(call, SECRET_RECOVERY_CODE);
    ApiResult result = await_turn(call, guess);
    if (result.code)
        return result;
    SecretHash code = recovery_code_hash(call_text(call, "recovery_code"));
    return judge(call, guess, accounts_has_recovery_code(db, call->account.id, code),
                 api_fault(API_WRONG_RECOVERY_CODE, "recovery_code"));
}

ApiResult prove_recovery_code(Call *call)
{
    return call_read(call, check_recovery_code, NULL);
}

ApiResult proof_check_reset_token(Db *db, Call *call, void *unused)
{
    (void)unused;
    int64_t account = tokens_find(db, TOKEN_RESET, call_text(call, "token"), clock_wall_ms());
    call->if_outdated = api_fault(API_BAD_TOKEN, "token");
    return accounts_get(db, account, &call->account) ? api_result(API_OK) : call->if_outdated;
}

ApiResult prove_reset_token(Call *call)
{
    return call_read(call, proof_check_reset_token, NULL);
}
