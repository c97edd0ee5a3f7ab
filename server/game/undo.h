/* undo.h: takes back what has changed of value since a mark: goods with their receipts and ledger
 * entries, experience, recipes, facts and variables.
 * Contract: the world does not settle, and nobody leaves it, between a mark and its end. */
#pragma once

#include "game/world.h"

typedef struct {
    World *world;
    size_t event_count;
    ARRAY(struct Worth) worths;
    ARRAY(struct Overwritten) variables;
} Undo;

/* `undo` is zeroed, or has been ended. */
void undo_mark(Undo *undo, World *world);
/* Call it before changing anything of the player's but a variable. */
void undo_note_player(Undo *undo, Player *player);
/* As variables_set. */
bool undo_set_variable(Undo *undo, Variables *variables, const char *name, const char *value);

/* Each ends the mark. */
void undo_keep(Undo *undo);
void undo_revert(Undo *undo);
