#include "store/policy.h"

#include <string.h>

#include "store/audit.h"
#include "store/db.h"

static const char *const REGISTRATION_NAMES[REGISTRATION_COUNT] = {
    [REGISTRATION_CLOSED] = "closed",
    [REGISTRATION_BY_INVITATION] = "invitation",
    [REGISTRATION_OPEN] = "open",
};

const char *registration_name(Registration registration)
{
    return REGISTRATION_NAMES[registration];
}

bool registration_parse(const char *name, Registration *registration)
{
    for (Registration each = 0; each < REGISTRATION_COUNT; each++) {
        if (strcmp(name, REGISTRATION_NAMES[each]) == 0) {
            *registration = each;
            return true;
        }
    }
    return false;
}

Policy policy_get(Db *db)
{
    Policy policy = {.registration = REGISTRATION_CLOSED};
    sqlite3_stmt *row = db_query(db, "SELECT registration, quiet_minutes FROM policy", NULL);
    if (row) {
        registration_parse(db_column_text(row, 0), &policy.registration);
        policy.quiet_minutes = sqlite3_column_int64(row, 1);
    }
    return policy;
}

void policy_set(Db *db, int64_t staff, Policy policy, int64_t now_ms)
{
    db_run(
        db, "UPDATE policy SET registration = ?, quiet_minutes = ?",
        DB_VALUES(db_text(registration_name(policy.registration)), db_int(policy.quiet_minutes)));
    audit_record(db, (AuditEntry){staff, "policy", 0, policy_json(policy)}, now_ms);
}

json_t *policy_json(Policy policy)
{
    return json_pack("{s:s, s:I}", "registration", registration_name(policy.registration),
                     "quiet_minutes", (json_int_t)policy.quiet_minutes);
}
