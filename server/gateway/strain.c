#include "gateway/strain.h"

#include "base/numbers.h"

enum {
    /* So few cannot be the cause, so turning others away would be no cure. */
    PLAYERS_MIN = 200,
    REVIEWS_TO_FALL = 6, /* Relief must last to be believed. */
};

/* Slowing saves nearly half, so it ends only well below where it began. One slow moment turns
 * nobody away. Nothing can be shed once it is full, and zones may share the loop's core, so the
 * door shuts with room to spare. */
static const struct {
    int falls_below, rises_above, reviews_to_rise;
} LEVELS[] = {
    [STRAIN(EASY)] = {0, 30, 1},
    [STRAIN(BUSY)] = {22, 62, 1},
    [STRAIN(SLOWED)] = {33, 65, 3},
    [STRAIN(FULL)] = {56, 100, 1},
};

void strain_review(Strain *strain, int busy_percent, size_t players)
{
    int load = players < PLAYERS_MIN ? 0 : busy_percent;
    if (load > LEVELS[strain->level].rises_above)
        strain->trend = max32(strain->trend, 0) + 1;
    else if (load < LEVELS[strain->level].falls_below)
        strain->trend = min32(strain->trend, 0) - 1;
    else
        strain->trend = 0;

    if (strain->trend == LEVELS[strain->level].reviews_to_rise)
        *strain = (Strain){.level = strain->level + 1};
    else if (strain->trend == -REVIEWS_TO_FALL)
        *strain = (Strain){.level = strain->level - 1};
}
