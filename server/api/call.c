#include "api/call.h"

#include <inttypes.h>
#include <string.h>

#include "api/password.h"
#include "api/recovery_code.h"
#include "base/clock.h"
#include "base/log.h"
#include "store/audit.h"
#include "store/tokens.h"

enum { POST_ATTEMPTS = 200, POST_PAUSE_MS = 10 };

const char *call_text(const Call *call, const char *field)
{
    const char *text = json_string_value(json_object_get(call->body, field));
    return text ? text : "";
}

bool call_may(const Call *call, Permission permission)
{
    return role_may(call->account.role, permission);
}

ApiResult call_answer(Call *call, json_t *fields)
{
    json_object_update_new(call->response->body, fields);
    return api_result(fields ? API_OK : API_NOT_FOUND);
}

ApiResult call_take(Call *call, Limit limit, uint64_t who)
{
    return api_wait(
        throttle_take(call->services->throttle, (Meter){limit, who, 0}, clock_steady_ms()));
}

ApiResult call_read(Call *call, Step *step, void *context)
{
    Db *db = store_read_begin(call->services->store);
    if (!db)
        return api_result(API_INTERNAL);
    ApiResult result = step(db, call, context);
    return store_read_end(call->services->store, db) ? result : api_result(API_INTERNAL);
}

typedef struct {
    Call *call;
    Step *step;
    void *context;
    ApiResult result;
} Write;

/* Hashing is slow, and a reset may overtake it. The old password must then achieve nothing. */
static bool proof_still_holds(Db *db, Call *call)
{
    PasswordHash proven = call->account.password;
    return accounts_get(db, call->account.id, &call->account) &&
           strcmp(proven.text, call->account.password.text) == 0;
}

/* Likewise a ban or a demotion, or two admins could each remove the other. */
static ApiResult check_again(Db *db, Call *call)
{
    if (call->if_outdated.code && !proof_still_holds(db, call))
        return call->if_outdated;
    if (call->needs == MAY_VISIT)
        return api_result(API_OK);
    if (!sessions_find(db, call->request->session_cookie, clock_wall_ms(), &call->session) ||
        !accounts_get(db, call->session.account, &call->account))
        return api_result(API_NO_SESSION);
    return api_result(call_may(call, call->needs) ? API_OK : API_FORBIDDEN);
}

static bool run_write(Db *db, void *context)
{
    Write *write = context;
    write->result = check_again(db, write->call);
    if (!write->result.code)
        write->result = write->step(db, write->call, write->context);
    return write->result.code == API_OK;
}

bool call_post(Call *call, Address to, const Pb__Letter *letter)
{
    for (int attempt = 0; attempt < POST_ATTEMPTS; attempt++) {
        if (bus_post(call->services->bus, to, letter) != POST_FULL)
            return true;
        clock_sleep_ms(POST_PAUSE_MS);
    }
    return false;
}

static void close_sockets(Call *call)
{
    if (!call_post(call, ADDRESS_GATEWAY,
                   LETTER(END_SESSIONS, end_sessions, &call->ended, ADDRESS_NONE)))
        log_error("the gateway is too busy to close the socket of account %" PRIu64,
                  call->ended.account);
}

ApiResult call_write(Call *call, Step *step, void *context)
{
    Write write = {.call = call, .step = step, .context = context};
    pb__end_sessions__init(&call->ended);
    WriteResult outcome = store_write(call->services->store, run_write, &write);
    if (outcome == WRITE_COMMITTED && call->ended.account)
        close_sockets(call);
    return outcome == WRITE_FAILED ? api_result(API_CANNOT_SAVE) : write.result;
}

ApiResult call_write_new_password(Call *call, Step *step)
{
    PasswordHash password;
    ApiCode code = password_choose(call_text(call, "new_password"), call->account.name, &password);
    return code ? api_fault(code, "new_password") : call_write(call, step, &password);
}

void call_audit(Db *db, Call *call, const char *action, int64_t account, json_t *detail)
{
    audit_record(db, (AuditEntry){call->account.id, action, account, detail}, clock_wall_ms());
}

void call_log_in(Db *db, Call *call)
{
    char address[INET6_ADDRSTRLEN];
    ip_format(call->request->client, address);
    accounts_set_address(db, call->account.id, address);

    int64_t displaced = 0;
    call->response->cookies = COOKIES_LOG_IN;
    call->response->session = sessions_start(db, call->account.id, clock_wall_ms(), &displaced);
    call->response->device = device_issue(&call->account);
    if (displaced) {
        call->ended.account = (uint64_t)call->account.id;
        call->ended.session = (uint64_t)displaced;
    }
    call_show_account(call);
}

void call_end_sessions(Db *db, Call *call, int64_t spared)
{
    sessions_end_all(db, call->account.id, spared);
    call->ended.account = (uint64_t)call->account.id;
    call->ended.spared = (uint64_t)spared;
}

void call_set_password(Db *db, Call *call, const PasswordHash *password, int64_t spared)
{
    call->account.password = *password;
    accounts_set_password(db, call->account.id, password);
    tokens_revoke(db, TOKEN_RESET, call->account.id);
    call_end_sessions(db, call, spared);
}

SecretHash call_show_recovery_code(Call *call)
{
    RecoveryCode code = recovery_code_create();
    json_object_set_new(call->response->body, "recovery_code", json_string(code.text));
    return recovery_code_hash(code.text);
}

static json_t *staff_permissions(const Call *call)
{
    json_t *names = json_array();
    for (Permission permission = MAY_PLAY + 1; permission < PERMISSION_COUNT; permission++)
        if (call_may(call, permission))
            json_array_append_new(names, json_string(permission_name(permission)));
    return names;
}

void call_show_account(Call *call)
{
    const Account *account = &call->account;
    call_answer(call,
                json_pack("{s:s, s:o?, s:s?, s:b, s:s, s:o, s:b}", "name", account->name, "look",
                          json_loads(account->look, 0, NULL), "email",
                          *account->email ? account->email : NULL, "email_confirmed",
                          account->email_confirmed, "role", role_name(account->role), "permissions",
                          staff_permissions(call), "second_factor", account->has_second_factor));
}
