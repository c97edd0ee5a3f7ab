#include "api/accounts/door.h"
#include "api/proof.h"
#include "api/routes.h"
#include "base/tally.h"
#include "store/policy.h"

static ApiResult show_info(Db *db, Call *call, void *unused)
{
    (void)unused;
    const Content *content = call->services->content;
    return call_answer(call,
                       json_pack("{s:s, s:s, s:b, s:s}", "title", content->title, "catalogue_url",
                                 content->catalogue_url, "mail", call->services->mailer != NULL,
                                 "registration", registration_name(policy_get(db).registration)));
}

static ApiResult handle_info(Call *call)
{
    return call_read(call, show_info, NULL);
}

static ApiResult handle_me(Call *call)
{
    call_show_account(call);
    return api_result(API_OK);
}

static ApiResult log_in(Db *db, Call *call, void *unused)
{
    (void)unused;
    ApiResult result = door_admit(db, call);
    if (!result.code)
        call_log_in(db, call);
    return result;
}

static ApiResult handle_login(Call *call)
{
    ApiResult result = call_write(call, log_in, NULL);
    if (result.code != API_CODE_NEEDED) /* The page asks for it, and tries again. */
        tally_add(result.code ? COUNTER_LOGINS_REFUSED : COUNTER_LOGINS_ACCEPTED);
    return result;
}

static ApiResult log_out(Db *db, Call *call, void *unused)
{
    (void)unused;
    sessions_end(db, call->session.id);
    call->ended.account = (uint64_t)call->session.account;
    call->ended.session = (uint64_t)call->session.id;
    return api_result(API_OK);
}

static ApiResult handle_logout(Call *call)
{
    call->response->cookies = COOKIES_LOG_OUT;
    ApiResult result = prove_session(call);
    if (result.code == API_NO_SESSION)
        return api_result(API_OK);
    return result.code ? result : call_write(call, log_out, NULL);
}

/* clang-format off */
const Route SESSION_ROUTES[] = {
    {"GET", "/api/info", MAY_VISIT, LANE_QUICK, .handle = handle_info},
    {"GET", "/api/me", MAY_PLAY, LANE_QUICK, .handle = handle_me},
    {"POST", "/api/login", MAY_VISIT, LANE_HASHING, handle_login, prove_login, .fields = {"name", "password"}},
    {"POST", "/api/logout", MAY_VISIT, LANE_QUICK, .handle = handle_logout},
    {0},
};
/* clang-format on */
