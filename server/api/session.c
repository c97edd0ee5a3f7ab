#include "api/handlers.h"
#include "api/proof.h"

ApiResult handle_info(Call *call)
{
    const Content *content = call->services->content;
    json_object_update_new(call->response->body,
                           json_pack("{s:s, s:s, s:b}", "title", content->title, "catalogue_url",
                                     content->catalogue_url, "mail",
                                     call->services->mailer != NULL));
    return api_result(API_OK);
}

ApiResult handle_me(Call *call)
{
    call_show_account(call);
    return api_result(API_OK);
}

static ApiResult log_in(Db *db, Call *call, void *unused)
{
    (void)unused;
    call_log_in(db, call);
    return api_result(API_OK);
}

ApiResult handle_login(Call *call)
{
    return call_write(call, log_in, NULL);
}

static ApiResult log_out(Db *db, Call *call, void *unused)
{
    (void)unused;
    sessions_end(db, call->session.id);
    call->ended.account = (uint64_t)call->session.account;
    call->ended.session = (uint64_t)call->session.id;
    return api_result(API_OK);
}

ApiResult handle_logout(Call *call)
{
    call->response->cookies = COOKIES_LOG_OUT;
    ApiResult result = prove_session(call);
    if (result.code == API_NO_SESSION)
        return api_result(API_OK);
    return result.code ? result : call_write(call, log_out, NULL);
}
