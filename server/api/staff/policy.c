#include "store/policy.h"

#include "api/fields.h"
#include "api/routes.h"
#include "base/clock.h"

static ApiResult show_policy(Db *db, Call *call, void *unused)
{
    (void)unused;
    return call_answer(call, policy_json(policy_get(db)));
}

static ApiResult handle_policy(Call *call)
{
    return call_read(call, show_policy, NULL);
}

/* Changes the parts of *policy that the request gives. */
static ApiResult read_changes(const Call *call, Policy *policy)
{
    bool has_registration = field_given(call, "registration");
    if (has_registration &&
        !registration_parse(call_text(call, "registration"), &policy->registration))
        return api_fault(API_BAD_REQUEST, "registration");
    if (field_given(call, "quiet_minutes"))
        return field_number(call, "quiet_minutes", 0, QUIET_MINUTES_MAX, &policy->quiet_minutes);
    return api_result(has_registration ? API_OK : API_BAD_REQUEST);
}

static ApiResult set_policy(Db *db, Call *call, void *unused)
{
    (void)unused;
    Policy policy = policy_get(db);
    ApiResult result = read_changes(call, &policy);
    if (result.code)
        return result;
    policy_set(db, call->account.id, policy, clock_wall_ms());
    return call_answer(call, policy_json(policy));
}

static ApiResult handle_set_policy(Call *call)
{
    return call_write(call, set_policy, NULL);
}

const Route POLICY_ROUTES[] = {
    {"GET", "/api/admin/policy", MAY_WATCH, LANE_STAFF, .handle = handle_policy},
    {"POST", "/api/admin/policy/set", MAY_SET_POLICY, LANE_STAFF, .handle = handle_set_policy},
    {0},
};
