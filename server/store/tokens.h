/* tokens.h: the single-use secrets that links carry. Only their hashes are stored. Times are the
 * wall clock's. Functions that change anything run in a StoreJob. */
#pragma once

#include "base/secret.h"
#include "store/store.h"

typedef enum { TOKEN_RESET, TOKEN_CONFIRM } TokenPurpose;

const char *token_purpose_name(TokenPurpose purpose);
int64_t token_lifetime_ms(TokenPurpose purpose);

/* Earlier ones still work, or a stranger could spoil the owner's link by asking for another. */
Secret tokens_issue(Db *db, TokenPurpose purpose, int64_t account, int64_t now_ms);
/* Audited as the deed of `staff`, or with 0 of the command line. It is void once they are demoted,
 * banned, deleted or given a new password. */
Secret tokens_issue_reset(Db *db, int64_t staff, int64_t account, int64_t now_ms);
/* The account that a live token is for, or 0. */
int64_t tokens_find(Db *db, TokenPurpose purpose, const char *token, int64_t now_ms);
/* Using one token spends every other of its purpose too. */
void tokens_revoke(Db *db, TokenPurpose purpose, int64_t account);
void tokens_withdraw(Db *db, const Secret *token);
void tokens_sweep(Db *db, int64_t now_ms);

/* The page that takes the token. It goes in the fragment, which no log or Referer sees.
 * The caller frees it. */
char *tokens_link(TokenPurpose purpose, const char *site_url, const Secret *token);
