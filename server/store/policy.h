/* policy.h: the rules for newcomers, which an admin can change while the game runs. */
#pragma once

#include "store/store.h"

enum { QUIET_MINUTES_MAX = 7 * 24 * 60 };

typedef struct {
    bool registration_open;
    int64_t quiet_minutes; /* for which a new account cannot chat */
} Policy;

Policy policy_get(Db *db);
/* In a StoreJob. */
void policy_set(Db *db, Policy policy);

/* "open" or "closed", as the table and the API have it. */
static inline const char *policy_registration(Policy policy)
{
    return policy.registration_open ? "open" : "closed";
}
