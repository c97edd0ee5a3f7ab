/* reports.h: what the routes of reports share. */
#pragma once

#include "api/call.h"

/* The handler of a player's report. */
ApiResult report_submit(Call *call);

/* The account whose reports the caller may not see, or 0. Who reported a moderator is not for that
 * moderator to learn, but an admin has nobody above them to leave it to. */
static inline int64_t report_hidden_account(const Call *call)
{
    return call->account.role == ROLE_ADMIN ? 0 : call->account.id;
}
