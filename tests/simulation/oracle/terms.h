/* terms.h: holds each row of the ledger to the pack's recipes, prices and loot tables. */
#pragma once

#include "oracle/reigns.h"

/* The rows are those of one batch, so nothing may be left half done. */
void terms_check(Simulation *sim, Reign *reign, Rows rows);
