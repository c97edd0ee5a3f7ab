/* balance.h: which running zone to move, so that a host that has been added gets its share. */
#pragma once

#include "cluster/roster.h"

/* It has no zone if nothing should move. */
typedef struct {
    const Holder *zone; /* its lease */
    Node to;
} Rehoming;

bool node_takes_zones(const Holder *node);

/* The move, to the emptiest host, that most relieves the fullest host that can be relieved by at
 * least `least_gain` players. An instance stays, since it would end. */
Rehoming balance_choose(const Holders *nodes, const Holders *zones, int32_t least_gain);
