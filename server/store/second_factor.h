/* second_factor.h: an account's TOTP secret, which guards it only once a code has confirmed it.
 * Functions that change any run in a StoreJob. */
#pragma once

#include "store/store.h"

/* 160 bits, as RFC 4226 recommends. */
typedef struct {
    char bytes[20];
} TotpSecret;

/* Replaces one that is unconfirmed. False if it has a confirmed one. */
bool second_factor_begin(Db *db, int64_t account, const TotpSecret *secret);
/* False if it has none, confirmed or not. */
bool second_factor_secret(Db *db, int64_t account, TotpSecret *secret);
/* Confirms it, and spends the codes up to that time step. False if that one was spent already. */
bool second_factor_spend(Db *db, int64_t account, int64_t step);
/* Audited, as the deed of `staff`, or with 0 of the command line. False if none was confirmed. */
bool second_factor_remove(Db *db, int64_t staff, int64_t account, int64_t now_ms);
