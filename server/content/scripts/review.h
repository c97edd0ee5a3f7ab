/* review.h: what can be told of a script without running it. Private to content/. */
#pragma once

#include "content/loader.h"

/* Notes the hooks, scripts and other things that it names, and reports hooks that are misspelt.
 * The source compiles. */
void review_source(const Site *file, ScriptDef *script, const char *source);
Site review_line(const Site *file, int line);

/* Whether any script names that key or flag, and so may be what gives, places or sets it. */
bool review_has_met(const Loader *loader, const char *key);
