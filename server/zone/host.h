/* host.h: starts a zone when someone wants to join it, and stops it once it has long been empty.
 * Threads: it has its own, and answers at ADDRESS_HOST. */
#pragma once

#include "zone/zone.h"

typedef struct Host Host;

/* The library outlives it. */
Host *host_start(Bus *bus, Library *library, ZoneLimits limits);
/* Has every zone save its players and end. False if one could not within 10 s. */
bool host_stop(Host *host);

/* A character whose zone is full or gone goes to its last safe one, and a new one to the start. */
const ZoneDef *host_choose_zone(const Content *content, const Pb__Join *join);
