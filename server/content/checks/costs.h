/* costs.h: the least that each item costs, by buying and crafting alone, in any quantity.
 * Private to content/checks/.
 * A cost is the lower of the item's price and its recipes' costs, lowered again whenever an input's
 * falls. With no loop, that is one pass. A loop that gives back more than it takes is gone round
 * until its costs settle. They settle from above, so none is ever too low. */
#pragma once

#include "content/checks/market.h"

typedef struct {
    double gold;
    const RecipeDef *recipe; /* the cheapest way to it; NULL if it is bought, or else found */
    const ItemDef *purchase; /* one of the things that are bought on that way, if any is */
    bool takes_finds; /* Something on it must be gathered or looted, so `gold` means nothing. */
} Cost;

typedef struct {
    Cost *of;                   /* by item id; free it */
    const RecipeDef *unsettled; /* NULL, unless loops were too slow or tangled to settle */
} Costs;

typedef enum {
    COSTS_AS_THEY_ARE,
    COSTS_WITHOUT_PROFIT, /* as if no item cost less than it sells for */
} CostsMode;

Costs costs_find(const Market *market, CostsMode mode);
/* Of the inputs for one craft. */
double costs_of_craft(const Costs *costs, const RecipeDef *recipe);
/* Whether `gold` is below `other` by more than rounding could explain. */
bool costs_is_below(double gold, double other);
