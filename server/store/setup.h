/* setup.h: the token that makes the first admin. Only its hash is stored. Functions that change it
 * run in a StoreJob. */
#pragma once

#include "base/secret.h"
#include "store/store.h"

/* Makes a token, which replaces any other. False if there is an admin. */
bool setup_issue(Db *db, Secret *token);
/* False if it is wrong or spent, or if there is an admin by now. */
bool setup_is_valid(Db *db, const char *token);
/* Spends it, if it is valid. */
bool setup_redeem(Db *db, const char *token);
