/* strain.h: judges how near the event loop is to saturation.
 * Overload is a cliff, so it is met early. A zeroed Strain is easy. */
#pragma once

#include "bus/bus.h"

enum { STRAIN_REVIEW_MS = 500 };

typedef struct {
    Pb__Strain level;
    int trend; /* for how many reviews it has called for a higher level or, if negative, a lower */
} Strain;

/* Call it every STRAIN_REVIEW_MS, with the share of that time for which the loop was not idle,
 * from 0 to 100. */
void strain_review(Strain *strain, int busy_percent, size_t players);
