/* texts.h: gathers what players may read of the packs, as it is loaded. Private to content/.
 * A translation is filed under the text that it translates, so it needs no key of its own, and
 * outlasts any reordering of a dialogue. */
#pragma once

#include "content/loader.h"

void texts_note(const Site *site, const char *text);
/* Every string in it may be translated. Those that look like prose are offered to translators. */
void texts_note_script(const Site *site, const char *source);
/* Of a definition that another has replaced, whose translations are then idle but not at fault. */
void texts_note_replaced(const Site *site, json_t *definition);
