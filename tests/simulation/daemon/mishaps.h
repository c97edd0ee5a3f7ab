/* mishaps.h: what goes wrong, and how often. */
#pragma once

#include "common.h"

/* Whether something goes wrong that usually does once in so many times. */
bool mishaps_befall(Simulation *sim, int32_t times);
/* Call it each time that time moves. */
void mishaps_strike(Simulation *sim);
