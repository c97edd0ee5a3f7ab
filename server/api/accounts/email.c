#include <string.h>

#include "api/accounts/door.h"
#include "api/proof.h"
#include "api/routes.h"
#include "base/clock.h"
#include "store/tokens.h"

typedef struct {
    char email[EMAIL_SIZE];
    bool mailed;
} Change;

static ApiResult change_email(Db *db, Call *call, void *context)
{
    Change *change = context;
    Account *account = &call->account;
    ApiResult result = door_check_email(db, change->email);
    if (result.code)
        return result;
    accounts_set_email(db, account->id, change->email);
    /* Whatever went to the old address stops working. */
    tokens_revoke(db, TOKEN_RESET, account->id);
    tokens_revoke(db, TOKEN_CONFIRM, account->id);
    if (change->mailed)
        mailer_queue_confirmation(call->services->mailer, db, account->id);
    accounts_get(db, account->id, account);
    call_show_account(call);
    return result;
}

static ApiResult change_and_mail(Call *call, Change *change)
{
    uint64_t recipient = throttle_key(call->services->throttle, change->email);
    ApiResult result = call_take(call, LIMIT_EMAIL_CHANGES, (uint64_t)call->account.id);
    if (!result.code)
        result = call_take(call, LIMIT_CONFIRM_MAILS, recipient);
    return result.code ? result : call_write(call, change_email, change);
}

static ApiResult handle_change_email(Call *call)
{
    const char *typed = call_text(call, "email");
    Change change = {0};
    if (*typed && !smtp_tidy_address(typed, change.email))
        return api_fault(API_EMAIL_INVALID, "email");

    /* Giving an unconfirmed address again is how to ask for another mail. */
    if (call->account.email_confirmed && strcmp(change.email, call->account.email) == 0) {
        call_show_account(call);
        return api_result(API_OK);
    }
    change.mailed = *change.email && call->services->mailer;
    return change.mailed ? change_and_mail(call, &change) : call_write(call, change_email, &change);
}

static ApiResult confirm_email(Db *db, Call *call, void *unused)
{
    (void)unused;
    int64_t account = tokens_find(db, TOKEN_CONFIRM, call_text(call, "token"), clock_wall_ms());
    if (!account)
        return api_fault(API_BAD_TOKEN, "token");
    accounts_confirm_email(db, account);
    tokens_revoke(db, TOKEN_CONFIRM, account);
    return api_result(API_OK);
}

static ApiResult handle_confirm_email(Call *call)
{
    return call_write(call, confirm_email, NULL);
}

/* clang-format off */
const Route EMAIL_ROUTES[] = {
    {"POST", "/api/account/email", MAY_PLAY, LANE_HASHING, handle_change_email,
     prove_password, .fields = {"password", "email"}},
    {"POST", "/api/confirm-email", MAY_VISIT, LANE_QUICK, handle_confirm_email, NULL, .fields = {"token"}},
    {0},
};
/* clang-format on */
