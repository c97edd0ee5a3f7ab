/* door.h: what may still keep out someone whose password, link or recovery code was right.
 * These are for a writing step, so that nothing overtakes them, and a refusal spends nothing. */
#pragma once

#include "api/call.h"

/* Spends the field `code` of call->account's second factor, confirmed or not. */
ApiResult door_spend_code(Db *db, Call *call);
/* The same if the account has a confirmed one; otherwise API_OK. */
ApiResult door_check_second_factor(Db *db, Call *call);
/* That, and then any ban. Every way of logging in begins with it. */
ApiResult door_admit(Db *db, Call *call);
/* That, and then refuses anyone who is not banned: for what the banned may do without a session. */
ApiResult door_require_ban(Db *db, Call *call);

/* Refuses the address of a deleted account that is still banned. A reading step may ask too. */
ApiResult door_check_email(Db *db, const char *email);
