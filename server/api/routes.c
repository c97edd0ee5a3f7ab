#include "api/routes.h"

#include <string.h>

#include "api/handlers.h"
#include "api/proof.h"
#include "base/memory.h"

/* clang-format off */
static const Route ROUTES[] = {
    {"GET", "/api/info", LANE_QUICK, NULL, handle_info, {0}},
    {"GET", "/api/me", LANE_QUICK, prove_session, handle_me, {0}},
    {"POST", "/api/register", LANE_HASHING, NULL, handle_register, {"name", "password"}},
    {"POST", "/api/login", LANE_HASHING, prove_login, handle_login, {"name", "password"}},
    {"POST", "/api/logout", LANE_QUICK, NULL, handle_logout, {0}},
    {"POST", "/api/account/password", LANE_HASHING, prove_session_and_password,
     handle_change_password, {"password", "new_password"}},
    {"POST", "/api/account/email", LANE_HASHING, prove_session_and_password,
     handle_change_email, {"password", "email"}},
    {"POST", "/api/account/recovery-code", LANE_HASHING, prove_session_and_password,
     handle_renew_recovery_code, {"password"}},
    {"POST", "/api/account/delete", LANE_HASHING, prove_session_and_password,
     handle_delete, {"password"}},
    {"POST", "/api/confirm-email", LANE_QUICK, NULL, handle_confirm_email, {"token"}},
    {"POST", "/api/forgot", LANE_QUICK, NULL, handle_forgot, {"email"}},
    {"POST", "/api/reset/name", LANE_QUICK, prove_reset_token, handle_reset_name, {"token"}},
    {"POST", "/api/reset", LANE_HASHING, prove_reset_token, handle_reset,
     {"token", "new_password"}},
    {"POST", "/api/recover", LANE_HASHING, prove_recovery_code, handle_recover,
     {"name", "recovery_code", "new_password"}},
};
/* clang-format on */

const Route *routes_find(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(ROUTES); i++)
        if (strcmp(path, ROUTES[i].path) == 0)
            return &ROUTES[i];
    return NULL;
}

static ApiResult check_and_handle(const Route *route, Call *call)
{
    if (!json_is_object(call->body))
        return api_result(API_BAD_REQUEST);
    for (const char *const *field = route->fields; *field; field++)
        if (!json_is_string(json_object_get(call->body, *field)))
            return api_fault(API_BAD_REQUEST, *field);
    ApiResult result = route->prove ? route->prove(call) : api_result(API_OK);
    return result.code ? result : route->handle(call);
}

void routes_run(const Route *route, const Services *services, const ApiRequest *request,
                ApiResponse *response)
{
    const Buffer *body = &request->body;
    Call call = {
        .services = services,
        .request = request,
        .response = response,
        /* Jansson refuses malformed UTF-8 and NUL, so every field is a sound C string. */
        .body = body->size ? json_loadb((const char *)body->bytes, body->size,
                                        JSON_REJECT_DUPLICATES, NULL)
                           : json_object(),
        .subscriber = ip_subscriber(request->client),
    };
    response->body = json_object();
    response->result = check_and_handle(route, &call);
    json_decref(call.body);
}
