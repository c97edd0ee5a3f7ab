/* chosen_packs.h: the content that the settings name. */
#pragma once

#include "cli/settings.h"
#include "content/library.h"

/* NULL if it added an error to `faults`. */
Library *chosen_packs_open(const Settings *settings, Faults *faults);
