/* site.h: the API's real services, on a database that can be put back as it was.
 * They last as long as the process. Passwords are hashed at Argon2's least cost. */
#pragma once

#include "api/call.h"

/* Its throttle is the caller's to set. */
Services site_open(void);

void site_remember(void);
/* To what site_remember saw. */
void site_restore(void);
/* Of all that the database holds. */
uint32_t site_digest(void);
/* The first column of the first row, or 0. */
int64_t site_ask(const char *sql);
