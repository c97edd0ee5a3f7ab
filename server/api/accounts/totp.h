/* totp.h: the codes of RFC 6238, as every authenticator app makes them: six digits each 30 s.
 * Threads: any. The caller frees the text that these return. */
#pragma once

#include "store/second_factor.h"

TotpSecret totp_create(void);
/* In base32, to type into an app. */
char *totp_text(const TotpSecret *secret);
/* For a QR code. */
char *totp_uri(const TotpSecret *secret, const char *issuer, const char *name);

/* The time step whose code was typed, with or without spaces, if that is within one step of the
 * wall clock's; or 0. */
int64_t totp_match(const TotpSecret *secret, const char *typed, int64_t now_ms);
