/* staff.h: changes characters from outside their zones, as staff and the API do. */
#pragma once

#include "common.h"

/* Counts of all wares together. */
typedef struct {
    int64_t granted, entered; /* the second in the ledger */
} Grants;

void staff_act(Simulation *sim);
/* Each grant is in the ledger or still pending: never both, twice or neither. */
void staff_audit(Simulation *sim);
