#include <string.h>

#include "api/proof.h"
#include "api/routes.h"
#include "base/clock.h"
#include "store/tokens.h"

static ApiResult change_email(Db *db, Call *call, void *confirmation)
{
    Account *account = &call->account;
    accounts_set_email(db, account->id, account->email);
    /* Whatever went to the old address stops working. */
    tokens_revoke(db, TOKEN_RESET, account->id);
    tokens_revoke(db, TOKEN_CONFIRM, account->id);
    if (confirmation)
        *(Secret *)confirmation = tokens_issue(db, TOKEN_CONFIRM, account->id, clock_wall_ms());
    return api_result(API_OK);
}

static ApiResult change_and_mail(Call *call)
{
    uint64_t recipient = throttle_key(call->services->throttle, call->account.email);
    Secret token;
    ApiResult result = call_take(call, LIMIT_EMAIL_CHANGES, (uint64_t)call->account.id);
    if (!result.code)
        result = call_take(call, LIMIT_CONFIRM_MAILS, recipient);
    if (!result.code)
        result = call_write(call, change_email, &token);
    if (!result.code)
        mailer_send_confirmation(call->services->mailer, call->subscriber, &call->account, &token);
    return result;
}

static ApiResult handle_change_email(Call *call)
{
    Account *account = &call->account;
    const char *typed = call_text(call, "email");
    char email[EMAIL_SIZE] = "";
    if (*typed && !smtp_tidy_address(typed, email))
        return api_fault(API_EMAIL_INVALID, "email");

    /* Giving an unconfirmed address again is how to ask for another mail. */
    account->email_confirmed &= strcmp(email, account->email) == 0;
    memcpy(account->email, email, sizeof email);
    call_show_account(call);
    if (account->email_confirmed)
        return api_result(API_OK);
    return *email && call->services->mailer ? change_and_mail(call)
                                            : call_write(call, change_email, NULL);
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
     prove_password, {"password", "email"}},
    {"POST", "/api/confirm-email", MAY_VISIT, LANE_QUICK, handle_confirm_email, NULL, {"token"}},
    {0},
};
/* clang-format on */
