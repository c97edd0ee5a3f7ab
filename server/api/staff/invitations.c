#include "store/invitations.h"

#include "api/fields.h"
#include "api/routes.h"
#include "base/clock.h"

enum { DAY_MINUTES = 24 * 60, MINUTE_MS = 60 * 1000 };

static ApiResult list(Db *db, Call *call, void *after)
{
    return call_answer(call, invitations_page(db, *(int64_t *)after, clock_wall_ms()));
}

static ApiResult handle_list(Call *call)
{
    int64_t after = INT64_MAX;
    ApiResult result = field_optional_id(call, "after", &after);
    return result.code ? result : call_read(call, list, &after);
}

static ApiResult issue(Db *db, Call *call, void *invitation)
{
    Secret token;
    int64_t id = invitations_issue(db, *(NewInvitation *)invitation, clock_wall_ms(), &token);
    if (!id)
        return (ApiResult){API_LIMIT_REACHED, .limit = INVITATIONS_MAX};
    char *link = invitations_link(call->services->site_url, &token);
    call_answer(call, json_pack("{s:s}", "link", link));
    free(link);
    return call_answer(call, invitations_show(db, id));
}

static ApiResult handle_create(Call *call)
{
    Line note;
    int64_t uses = 1, minutes = (int64_t)INVITATION_DAYS_USUAL * DAY_MINUTES;
    ApiResult result = field_optional_line(call, "note", INVITATION_NOTE_MAX, &note);
    if (!result.code && field_given(call, "uses"))
        result = field_number(call, "uses", 1, INVITATION_USES_MAX, &uses);
    if (!result.code && field_given(call, "minutes"))
        result =
            field_number(call, "minutes", 1, (int64_t)INVITATION_DAYS_MAX * DAY_MINUTES, &minutes);
    if (result.code)
        return result;
    NewInvitation invitation = {call->account.id, uses, minutes * MINUTE_MS, note.text};
    return call_write(call, issue, &invitation);
}

static ApiResult revoke_invitation(Db *db, Call *call, void *id)
{
    bool revoked = invitations_revoke(db, call->account.id, *(int64_t *)id, clock_wall_ms());
    return api_result(revoked ? API_OK : API_NOT_FOUND);
}

static ApiResult handle_revoke(Call *call)
{
    int64_t id = 0;
    ApiResult result = field_id(call, "id", &id);
    return result.code ? result : call_write(call, revoke_invitation, &id);
}

const Route INVITATION_ROUTES[] = {
    {"GET", "/api/admin/invitations", MAY_SET_POLICY, LANE_STAFF, .handle = handle_list},
    {"POST", "/api/admin/invitations/create", MAY_SET_POLICY, LANE_STAFF, .handle = handle_create},
    {"POST", "/api/admin/invitations/revoke", MAY_SET_POLICY, LANE_STAFF, .handle = handle_revoke},
    {0},
};
