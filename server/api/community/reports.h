/* reports.h: what the routes of reports share. */
#pragma once

#include "api/call.h"
#include "store/reports.h"

/* The handler of a player's report. */
ApiResult report_submit(Call *call);

/* The account whose reports the caller may not see, or 0. */
static inline int64_t report_hidden_account(const Call *call)
{
    return reports_hidden_from(call->account.id, call->account.role);
}
