#include "gateway/strain.h"

#include "base/numbers.h"

enum {
    /* So few cannot be the cause, so turning others away would be no cure. */
    PLAYERS_MIN = 200,
    /* One slow moment changes nothing, and relief must last to be believed. */
    REVIEWS_TO_RISE = 2,
    REVIEWS_TO_FALL = 6,
};

/* Slowing saves about a third, so calm returns only well below where it ended. */
static const struct {
    int falls_below, rises_above;
} BOUNDS[] = {
    [STRAIN_CALM] = {0, 70},
    [STRAIN_SLOWED] = {42, 68},
    [STRAIN_FULL] = {56, 100},
};

void strain_review(Strain *strain, int busy_percent, size_t players)
{
    int load = players < PLAYERS_MIN ? 0 : min32(busy_percent, 100);
    if (load > BOUNDS[strain->level].rises_above)
        strain->trend = max32(strain->trend, 0) + 1;
    else if (strain->level != STRAIN_CALM && load < BOUNDS[strain->level].falls_below)
        strain->trend = min32(strain->trend, 0) - 1;
    else
        strain->trend = 0;

    if (strain->trend == REVIEWS_TO_RISE)
        *strain = (Strain){.level = strain->level + 1};
    else if (strain->trend == -REVIEWS_TO_FALL)
        *strain = (Strain){.level = strain->level - 1};
}
