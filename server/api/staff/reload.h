/* reload.h: reads the packs again, with what builders have published, and unless they have an error
 * puts them in force.
 * Threads: that of LANE_CONTENT. */
#pragma once

#include "api/call.h"

/* As the route does, but with only the log to answer to. */
void reload_unattended(const Services *services);
