#include "api/accounts/door.h"
#include "api/accounts/names.h"
#include "api/fields.h"
#include "api/password.h"
#include "api/routes.h"
#include "base/clock.h"
#include "base/memory.h"
#include "store/invitations.h"
#include "store/policy.h"
#include "store/setup.h"

static ApiResult read_name(Call *call)
{
    return names_read(call, call->account.name);
}

static ApiResult read_email(Call *call)
{
    if (field_given(call, "email") && !json_is_string(json_object_get(call->body, "email")))
        return api_fault(API_BAD_REQUEST, "email");
    const char *typed = call_text(call, "email");
    bool valid = !*typed || smtp_tidy_address(typed, call->account.email);
    return api_fault(valid ? API_OK : API_EMAIL_INVALID, "email");
}

static ApiResult read_look(Call *call)
{
    const json_t *given = json_object_get(call->body, "look");
    char *text = call->account.look;
    if (!field_given(call, "look")) {
        snprintf(text, LOOK_SIZE, "{}");
        return api_result(API_OK);
    }
    bool valid = json_is_object(given) &&
                 json_dumpb(given, text, LOOK_SIZE - 1, JSON_COMPACT) < LOOK_SIZE &&
                 content_look(call->services->content, text, &(Look){0});
    return api_fault(valid ? API_OK : API_LOOK_INVALID, "look");
}

/* Whether the policy lets this caller in. Sets an int64_t to the invitation that it takes, if any.
 */
static ApiResult check_admission(Db *db, Call *call, void *invitation)
{
    const char *token = call_text(call, "invitation");
    Registration registration = policy_get(db).registration;
    if (registration == REGISTRATION_OPEN || setup_is_valid(db, token))
        return api_result(API_OK);
    if (registration == REGISTRATION_CLOSED)
        return api_result(API_REGISTRATION_CLOSED);
    if (!*token)
        return api_fault(API_INVITATION_NEEDED, "invitation");
    int64_t id = *(int64_t *)invitation = invitations_find(db, token, clock_wall_ms());
    return api_fault(id ? API_OK : API_BAD_TOKEN, "invitation");
}

static ApiResult check_welcome(Db *db, Call *call, void *invitation)
{
    ApiResult result = check_admission(db, call, invitation);
    if (result.code)
        return result;
    if (accounts_name_is_taken(db, call->account.name, 0))
        return api_fault(API_NAME_TAKEN, "name");
    return door_check_email(db, call->account.email);
}

static ApiResult create(Db *db, Call *call, void *mailed)
{
    int64_t invitation = 0;
    ApiResult result = check_welcome(db, call, &invitation);
    if (result.code)
        return result;
    if (!accounts_create(db, &call->account, call_show_recovery_code(call)))
        return api_fault(API_NAME_TAKEN, "name");
    if (invitation)
        invitations_spend(db, invitation);
    if (*(bool *)mailed)
        mailer_queue_confirmation(call->services->mailer, db, call->account.id);
    call_log_in(db, call);
    return api_result(API_OK);
}

static ApiResult read_password(Call *call)
{
    Account *account = &call->account;
    return api_fault(
        password_choose(call_text(call, "password"), account->name, &account->password),
        "password");
}

/* Asked before the hash too, so that trying names is quick and costs none of the allowance. */
static ApiResult check_welcome_early(Call *call)
{
    return call_read(call, check_welcome, &(int64_t){0});
}

static ApiResult check_allowance(Call *call)
{
    Meter sign_ups = {LIMIT_SIGN_UPS, call->subscriber, 0};
    return api_wait(throttle_wait_ms(call->services->throttle, sign_ups, clock_steady_ms()));
}

static ApiResult spend_allowance(Call *call)
{
    return call_take(call, LIMIT_SIGN_UPS, call->subscriber);
}

/* A recipient's limit does not refuse the sign-up: the player can ask for the mail again. */
static bool may_mail(Call *call)
{
    const char *email = call->account.email;
    return *email && call->services->mailer &&
           !call_take(call, LIMIT_CONFIRM_MAILS, throttle_key(call->services->throttle, email))
                .code;
}

static ApiResult handle_register(Call *call)
{
    /* Cheapest first. */
    static Handler *const CHECKS[] = {
        read_name,           read_email,    read_look,       check_allowance,
        check_welcome_early, read_password, spend_allowance,
    };
    for (size_t i = 0; i < COUNT_OF(CHECKS); i++) {
        ApiResult result = CHECKS[i](call);
        if (result.code)
            return result;
    }

    bool mailed = may_mail(call);
    return call_write(call, create, &mailed);
}

static ApiResult handle_check(Call *call)
{
    return call_read(call, check_admission, &(int64_t){0});
}

/* clang-format off */
const Route REGISTER_ROUTES[] = {
    {"POST", "/api/register", MAY_VISIT, LANE_HASHING, handle_register, NULL, .fields = {"name", "password"}},
    {"POST", "/api/register/check", MAY_VISIT, LANE_QUICK, .handle = handle_check},
    {0},
};
/* clang-format on */
