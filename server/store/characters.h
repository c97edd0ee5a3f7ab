/* characters.h: who owns each character, and zones' saves. docs/architecture.md has the rules.
 * Threads: the store's writer. */
#pragma once

#include "store/answers.h"
#include "store/db.h"

/* Ends every zone's epoch and frees its characters. False on failure. */
bool characters_free_all(Db *db);

/* Does what a letter to the store asks, within the open transaction. */
void characters_answer(Db *db, const Pb__Letter *letter, Answers *answers);
