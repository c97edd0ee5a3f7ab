/* standings.h: what the store says of a character, and how its zone hears when that changes.
 * Times are the wall clock's. Threads: the store's writer. */
#pragma once

#include "store/answers.h"
#include "store/db.h"

/* It lives in `arena`. NULL if there is no such account. */
Pb__Standing *standings_read(Db *db, uint64_t character, int64_t now_ms, Arena *arena);

/* Whether any has changed, by whichever process. It only reads. */
bool standings_have_changed(Db *db);
/* Adds a letter to the owner of each that has, within the open transaction. */
void standings_take_changes(Db *db, int64_t now_ms, Answers *answers);
/* Has it taken again, as when its letter could not be posted. */
void standings_mark_changed(Db *db, uint64_t character);
/* The same for each character that a zone on that node owns. */
void standings_mark_node_changed(Db *db, Node node);
