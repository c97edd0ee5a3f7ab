/* social.h: what spans zones: world chat and whispers, the record of all chat, and who is where.
 * Threads: it has its own, and answers at ADDRESS_SOCIAL. */
#pragma once

#include "social/census.h"
#include "social/excerpt.h"
#include "store/store.h"

typedef struct Social Social;

Social *social_start(Bus *bus, Store *store);
/* Nobody is still reading the transcript or the census. */
void social_stop(Social *social);

/* Any thread. */
Transcript *social_transcript(const Social *social);
Census *social_census(const Social *social);
