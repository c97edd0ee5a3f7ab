#include "store/audit.h"

#include "api/community/reports.h"
#include "api/fields.h"
#include "api/routes.h"

static ApiResult list(Db *db, Call *call, void *filter)
{
    return call_answer(call, audit_page(db, *(AuditFilter *)filter));
}

static ApiResult handle_audit(Call *call)
{
    const char *action = call_text(call, "action");
    AuditFilter filter = {.action = *action ? action : NULL,
                          .after = INT64_MAX,
                          .hidden = report_hidden_account(call)};
    ApiResult result = field_optional_id(call, "staff", &filter.staff);
    if (!result.code)
        result = field_optional_id(call, "player", &filter.account);
    if (!result.code)
        result = field_optional_id(call, "after", &filter.after);
    if (result.code)
        return result;
    /* Each has an index of its own, which a second would defeat. */
    if ((filter.staff != 0) + (filter.account != 0) + (filter.action != NULL) > 1)
        return api_fault(API_BAD_REQUEST, filter.action ? "action" : "player");
    return call_read(call, list, &filter);
}

const Route AUDIT_ROUTES[] = {
    {"GET", "/api/admin/audit", MAY_MODERATE, LANE_STAFF, .handle = handle_audit},
    {0},
};
