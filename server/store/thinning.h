/* thinning.h: which backups to keep. Pure: it reads no clock and no file.
 * Those that stay are spaced in proportion to their age, so any room holds both recent ones and
 * old ones. The newest always stays, and the latest from before an upgrade is the last other to go
 * for lack of room. */
#pragma once

#include "store/backups.h"

enum { BACKUPS_KEPT_MAX = 24 };

typedef struct {
    int64_t bytes, age_ms;
} ThinningLimits;

/* Takes out of `backups` those that should go, and returns them. At most one goes for its age, so
 * that neither a wrong clock nor a long stop sweeps the history away at once. */
Backups thinning_apply(Backups *backups, ThinningLimits limits);
int64_t thinning_total_bytes(const Backups *backups);
