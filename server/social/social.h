/* social.h: what spans zones: who is online where, world chat and whispers.
 * Lines go to their hearers' zones, to travel in those players' next updates.
 * Threads: it has its own, and answers at ADDRESS_SOCIAL. */
#pragma once

#include "store/store.h"

typedef struct Social Social;

Social *social_start(Bus *bus, Store *store);
void social_stop(Social *social);
