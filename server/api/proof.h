/* proof.h: the ways in which a caller shows whose account it is. Each fills in call->account, and
 * counts a wrong guess against the caller.
 * Threads: the call's own; those that take a password run on the hashing pool. */
#pragma once

#include "api/call.h"

/* Also fills in call->session. */
ApiResult prove_session(Call *call);
/* The field `password`, of one who has a session. */
ApiResult prove_password(Call *call);
/* The fields `name` and `password`. */
ApiResult prove_login(Call *call);
/* The fields `name` and `recovery_code`. */
ApiResult prove_recovery_code(Call *call);
/* The field `token`. Since it names no account, there is nothing to guess at. */
ApiResult prove_reset_token(Call *call);
/* The same, as a Step. */
ApiResult proof_check_reset_token(Db *db, Call *call, void *unused);
