/* checks.h: the checks that look at the whole world, once it is read. Private to content/. */
#pragma once

#include "content/loader.h"

/* These work on what could be read, whatever else is at fault. */

/* Finds the inputs, tools, stations, teaching and profession levels that no player can come by. */
void supply_check(Loader *loader);
/* Finds the ways to make gold or items by buying, crafting and selling alone. */
void profit_check(Loader *loader);
/* Finds the bosses that are summoned, and so could summon without end. */
void summons_check(Loader *loader);

/* Finds the quests that cannot be completed, and the dialogues that are dead or too generous. It
 * needs a world that has no error. */
void story_check(Loader *loader);

/* These two only warn, and need a world that has no error. */

/* Finds what a new character is given but could never use. */
void start_kit_check(Loader *loader);
/* Finds what one definition says that comes to nothing because of another. */
void loose_ends_check(Loader *loader);
