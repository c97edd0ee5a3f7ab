/* reload.h: reads the packs again and, unless they have an error, puts them in force.
 * Threads: that of LANE_CONTENT. */
#pragma once

#include "content/library.h"

/* As the route does, but with only the log to answer to. */
void reload_unattended(Library *library);
