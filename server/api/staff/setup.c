#include "store/setup.h"

#include "api/routes.h"

static ApiResult make_first_admin(Db *db, Call *call, void *unused)
{
    (void)unused;
    if (!setup_redeem(db, call_text(call, "token")))
        return api_fault(API_BAD_TOKEN, "token");
    call->account.role = ROLE_ADMIN;
    accounts_set_role(db, call->account.id, ROLE_ADMIN);
    call_audit(db, call, "setup", call->account.id, NULL);
    call_show_account(call);
    return api_result(API_OK);
}

static ApiResult handle_setup(Call *call)
{
    return call_write(call, make_first_admin, NULL);
}

const Route SETUP_ROUTES[] = {
    {"POST", "/api/admin/setup", MAY_PLAY, LANE_QUICK, handle_setup, NULL, .fields = {"token"}},
    {0},
};
