/* policy.h: the rules for newcomers, which an admin can change while the game runs. */
#pragma once

#include <jansson.h>

#include "store/store.h"

enum { QUIET_MINUTES_MAX = 7 * 24 * 60 };

typedef enum {
    REGISTRATION_CLOSED,
    REGISTRATION_BY_INVITATION,
    REGISTRATION_OPEN,
    REGISTRATION_COUNT,
} Registration;

/* As the table, the API and the command line have it. */
const char *registration_name(Registration registration);
/* False if there is no such mode. */
bool registration_parse(const char *name, Registration *registration);

typedef struct {
    Registration registration;
    int64_t quiet_minutes; /* for which a new account cannot chat */
} Policy;

Policy policy_get(Db *db);
/* In a StoreJob. Audited as the deed of `staff`, or with 0 of the command line. */
void policy_set(Db *db, int64_t staff, Policy policy, int64_t now_ms);
/* As docs/api-staff.md shows it. Returns a new reference. */
json_t *policy_json(Policy policy);
