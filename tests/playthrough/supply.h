/* supply.h: steps towards getting things: buying, hunting, gathering, practising and crafting. */
#pragma once

#include "sources.h"

/* One step towards that many more, by any of a set of Means. False if it knows no way. */
bool supply_get(Bot *bot, Amount amount, unsigned means);
/* One step towards killing one. */
void supply_hunt(Bot *bot, const NpcDef *monster);
