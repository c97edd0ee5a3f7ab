#include "api/password.h"
#include "api/routes.h"
#include "base/clock.h"
#include "base/memory.h"
#include "store/tokens.h"

static ApiResult read_name(Call *call)
{
    static const ApiCode CODES[] = {
        [NAME_OK] = API_OK,
        [NAME_BAD_LENGTH] = API_NAME_LENGTH,
        [NAME_BAD_CHARACTERS] = API_NAME_CHARACTERS,
    };
    return api_fault(CODES[name_tidy(call_text(call, "name"), call->account.name)], "name");
}

/* NULL if the field is absent or null. */
static const json_t *optional(const Call *call, const char *field)
{
    const json_t *value = json_object_get(call->body, field);
    return json_is_null(value) ? NULL : value;
}

static ApiResult read_email(Call *call)
{
    const json_t *given = optional(call, "email");
    if (given && !json_is_string(given))
        return api_fault(API_BAD_REQUEST, "email");
    const char *typed = call_text(call, "email");
    bool valid = !*typed || smtp_tidy_address(typed, call->account.email);
    return api_fault(valid ? API_OK : API_EMAIL_INVALID, "email");
}

static ApiResult read_look(Call *call)
{
    const json_t *given = optional(call, "look");
    char *text = call->account.look;
    if (!given) {
        snprintf(text, LOOK_SIZE, "{}");
        return api_result(API_OK);
    }
    bool valid = json_is_object(given) &&
                 json_dumpb(given, text, LOOK_SIZE - 1, JSON_COMPACT) < LOOK_SIZE &&
                 content_look(call->services->content, text, &(Look){0});
    return api_fault(valid ? API_OK : API_LOOK_INVALID, "look");
}

/* Asked before the hash, so that trying names is quick and costs none of the allowance. */
static ApiResult check_name_is_free(Db *db, Call *call, void *unused)
{
    (void)unused;
    bool taken = accounts_find(db, call->account.name, &(Account){0});
    return api_fault(taken ? API_NAME_TAKEN : API_OK, "name");
}

static ApiResult create(Db *db, Call *call, void *confirmation)
{
    if (!accounts_create(db, &call->account, call_show_recovery_code(call)))
        return api_fault(API_NAME_TAKEN, "name");
    if (confirmation)
        *(Secret *)confirmation =
            tokens_issue(db, TOKEN_CONFIRM, call->account.id, clock_wall_ms());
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

static bool belongs_to_npc(const Content *content, const char *name)
{
    NameShapes wanted = name_shapes(name);
    bool matches = false;
    for (size_t i = 0; i < content->npc_count && !matches; i++) {
        if (!content->npcs[i].line_count)
            continue;
        NameShapes theirs = name_shapes(content->npcs[i].name);
        matches = name_shapes_match(&wanted, &theirs);
        name_shapes_free(&theirs);
    }
    name_shapes_free(&wanted);
    return matches;
}

static ApiResult check_name(Call *call)
{
    if (belongs_to_npc(call->services->content, call->account.name))
        return api_fault(API_NAME_TAKEN, "name");
    return call_read(call, check_name_is_free, NULL);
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
        read_name,  read_email,    read_look,       check_allowance,
        check_name, read_password, spend_allowance,
    };
    for (size_t i = 0; i < COUNT_OF(CHECKS); i++) {
        ApiResult result = CHECKS[i](call);
        if (result.code)
            return result;
    }

    Secret token;
    Secret *confirmation = may_mail(call) ? &token : NULL;
    ApiResult result = call_write(call, create, confirmation);
    if (!result.code && confirmation)
        mailer_send_confirmation(call->services->mailer, call->subscriber, &call->account, &token);
    return result;
}

/* clang-format off */
const Route REGISTER_ROUTES[] = {
    {"POST", "/api/register", MAY_VISIT, LANE_HASHING, handle_register, NULL, {"name", "password"}},
    {0},
};
/* clang-format on */
