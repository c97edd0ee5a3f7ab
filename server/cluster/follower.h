/* follower.h: keeps the library of a gateway or a zone host at the edition that home has.
 * Threads: it has its own. */
#pragma once

#include "bus/bus.h"
#include "cluster/sharing.h"

typedef struct Follower Follower;

/* Waits for home, up to that steady time, and loads the first edition. NULL, with the cause logged,
 * on failure. If it later cannot follow, it calls `give_up`. `packs` outlives it. */
Follower *follower_start(Sharing *sharing, Bus *bus, const ContentSources *packs,
                         int64_t deadline_ms, void (*give_up)(void *context), void *context);
Library *follower_library(const Follower *follower);
/* It closes the library. */
void follower_stop(Follower *follower);
