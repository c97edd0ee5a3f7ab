/* guide.h: what the catalogue says of the story and the zones, for journals, markers and maps.
 * Private to content/. What is said in conversations stays out of it. */
#pragma once

#include "content/loader.h"

/* The content has no errors. */
void guide_write(Loader *loader);
