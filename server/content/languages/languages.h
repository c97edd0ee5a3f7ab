/* languages.h: the packs' languages. Private to content/.
 * Clients translate: the server sends every player the same words, and each language is one asset
 * that only its readers fetch. */
#pragma once

#include "content/loader.h"

enum { LANGUAGES_MAX = 100 };

/* Once every text has been noted. Lists the languages in the catalogue. */
void languages_read(Loader *loader);
