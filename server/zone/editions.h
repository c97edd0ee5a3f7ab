/* editions.h: moves a zone to the content that is in force, with its players in it. */
#pragma once

#include "zone/state.h"

/* Call it between ticks. It does nothing if the zone is up to date, or must wait for a commit. */
void editions_follow(Zone *zone);
