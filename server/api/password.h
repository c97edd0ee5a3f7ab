/* password.h: which passwords are allowed, and their Argon2id hashes.
 * Threads: any; but a hash takes 64 MiB and most of 0.1 s, so leave it to the hashing pool. */
#pragma once

#include "api/result.h"
#include "store/accounts.h"

/* Checks a new password for the account of that name, then hashes it. */
ApiCode password_choose(const char *password, const char *name, PasswordHash *hash);
/* Takes as long with an empty hash, which nothing matches. */
bool password_matches(const PasswordHash *hash, const char *password);
