/* sources.h: reads and compiles the scripts that packs name, each once. Private to content/. */
#pragma once

#include "content/loader.h"

/* `path` starts from the folder of the site's pack. On NULL, an error has been added. */
const ScriptDef *sources_read(const Site *site, const char *path);
/* Reads those that scripts require. Call it once nothing else can name a script. */
void sources_finish(Loader *loader);
