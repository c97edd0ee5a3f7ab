/* setup.h: the token that makes the first admin. Only its hash is stored. Both run in a StoreJob.
 */
#pragma once

#include "base/secret.h"
#include "store/store.h"

/* Makes a token, which replaces any other. False if there is an admin. */
bool setup_issue(Db *db, Secret *token);
/* Spends it. False if it is wrong or spent, or if there is an admin by now. */
bool setup_redeem(Db *db, const char *token);
