/* plans.h: what a bot means to do for a few seconds. Long chains, such as walking to a shop and
 * buying, would never come of commands that were each drawn afresh. */
#pragma once

#include "bots/draft.h"

enum { PLAN_IDEAS_MAX = 6 };

typedef struct {
    int32_t weight;
    SightKind needs;             /* in view, unless it is SIGHT_NONE */
    Idea *opening;               /* It sets the player going. */
    Idea *ideas[PLAN_IDEAS_MAX]; /* for afterwards, up to the first NULL */
} Plan;

const Plan *plans_choose(const Picture *picture, Rng *rng);
/* What to do next, under that plan or in answer to what has come up. */
Idea *plans_next(const Plan *plan, const Picture *picture, Rng *rng);
