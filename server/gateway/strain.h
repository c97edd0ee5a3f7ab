/* strain.h: how near the event loop is to saturation, and what must give.
 * Overload is a cliff, so it is met early. A zeroed Strain is calm. */
#pragma once

#include <stddef.h>

enum { STRAIN_REVIEW_MS = 500 };

typedef enum {
    STRAIN_CALM,
    STRAIN_SLOWED, /* What players merely watch waits longer, and so takes fewer packets. */
    STRAIN_FULL,   /* And no more players are admitted. */
} StrainLevel;

typedef struct {
    StrainLevel level;
    int trend; /* for how many reviews it has called for a higher level or, if negative, a lower */
} Strain;

/* Call it every STRAIN_REVIEW_MS, with the share of that time for which the loop was not idle. */
void strain_review(Strain *strain, int busy_percent, size_t players);
