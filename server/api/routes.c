#include "api/routes.h"

#include <string.h>

#include "api/proof.h"
#include "base/memory.h"

static const Route *const TABLES[] = {
    SESSION_ROUTES,       REGISTER_ROUTES, ACCOUNT_ROUTES,    EMAIL_ROUTES,     FORGOTTEN_ROUTES,
    SECOND_FACTOR_ROUTES, UPLOAD_ROUTES,   WARDROBE_ROUTES,   REVIEW_ROUTES,    IGNORE_ROUTES,
    REPORT_ROUTES,        ANNOUNCE_ROUTES, SETUP_ROUTES,      POLICY_ROUTES,    PLAYER_ROUTES,
    SANCTION_ROUTES,      CARE_ROUTES,     AUDIT_ROUTES,      DASHBOARD_ROUTES, INVITATION_ROUTES,
    RELOAD_ROUTES,        EXPORT_ROUTES,   FRIEND_ROUTES,     GUILD_ROUTES,     STAFF_GUILD_ROUTES,
    INDEX_ROUTES,         EDITING_ROUTES,  PUBLISHING_ROUTES, PLAYTEST_ROUTES,  TERRAIN_ROUTES,
    PORTING_ROUTES,
};

const Route *routes_at(size_t index)
{
    for (size_t i = 0; i < COUNT_OF(TABLES); i++)
        for (const Route *route = TABLES[i]; route->path; route++)
            if (index-- == 0)
                return route;
    return NULL;
}

const Route *routes_find(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(TABLES); i++)
        for (const Route *route = TABLES[i]; route->path; route++)
            if (strcmp(path, route->path) == 0)
                return route;
    return NULL;
}

static ApiResult check_permission(Call *call)
{
    if (call->needs == MAY_VISIT)
        return api_result(API_OK);
    ApiResult result = prove_session(call);
    return result.code || call_may(call, call->needs) ? result : api_result(API_FORBIDDEN);
}

static ApiResult check_fields(const Route *route, const Call *call)
{
    if (!json_is_object(call->body))
        return api_result(API_BAD_REQUEST);
    for (const char *const *field = route->fields; *field; field++)
        if (!json_is_string(json_object_get(call->body, *field)))
            return api_fault(API_BAD_REQUEST, *field);
    return api_result(API_OK);
}

static ApiResult check_and_handle(const Route *route, Call *call)
{
    ApiResult result = check_permission(call);
    if (!result.code)
        result = check_fields(route, call);
    if (!result.code && route->prove)
        result = route->prove(call);
    return result.code ? result : route->handle(call);
}

/* Jansson refuses malformed UTF-8 and NUL, so every field is a sound C string. */
static json_t *read_fields(const Route *route, const ApiRequest *request)
{
    const Buffer *body = &request->body;
    if (route->body == BODY_FILE || strcmp(route->method, "GET") == 0)
        return json_incref(request->query);
    return body->size
               ? json_loadb((const char *)body->bytes, body->size, JSON_REJECT_DUPLICATES, NULL)
               : json_object();
}

void routes_run(const Route *route, const Services *services, const ApiRequest *request,
                ApiResponse *response)
{
    Call call = {
        .services = services,
        .request = request,
        .response = response,
        .body = read_fields(route, request),
        .subscriber = ip_subscriber(request->client),
        .needs = route->needs,
    };
    response->body = json_object();
    response->result = check_and_handle(route, &call);
    json_decref(call.body);
}
