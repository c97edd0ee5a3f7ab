/* owner.h: keeps root from leaving files in a state folder that its daemon could not then open. */
#pragma once

#include "cli/settings.h"

/* Calls `run`, and returns its exit status. If we are root and another user owns the database
 * or, with none yet, the state folder, the process first becomes that user, for good. */
int owner_run(const Settings *settings, int (*run)(const Settings *settings));
