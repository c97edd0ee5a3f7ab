/* social.h: what spans zones: chat and its record, parties, and who is where.
 * Threads: it has its own, and answers at ADDRESS_SOCIAL. */
#pragma once

#include "social/census.h"
#include "social/directory.h"
#include "social/excerpt.h"
#include "store/store.h"

typedef struct Social Social;

Social *social_start(Bus *bus, Store *store);
/* Nobody is still reading the transcript, the directory or the census. */
void social_stop(Social *social);

/* Any thread. */
Transcript *social_transcript(const Social *social);
Directory *social_directory(const Social *social);
Census *social_census(const Social *social);
