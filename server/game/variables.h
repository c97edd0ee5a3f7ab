/* variables.h: what scripts have saved about a character or a zone. It is of value.
 * The rules read neither names nor values, so those of a pack that has gone are simply kept.
 * A zeroed Variables is empty. */
#pragma once

#include "base/arena.h"
#include "base/memory.h"
#include "protocol/save.pb-c.h"

typedef ARRAY(Pb__SavedVariable) Variables; /* in order of name */

/* NULL if it is not set. */
const char *variables_get(const Variables *variables, const char *name);
/* NULL removes it. False if that changed nothing. */
bool variables_set(Variables *variables, const char *name, const char *value);

/* The bytes that one counts for, against a limit; 0 if `value` is NULL. */
size_t variable_size(const char *name, const char *value);
/* Of all whose names start so. */
size_t variables_size(const Variables *variables, const char *prefix);

void variables_load(Variables *variables, Pb__SavedVariable *const *saved, size_t count);
/* As many as there are. The list lives in `arena`, and borrows from the variables. */
Pb__SavedVariable **variables_save(const Variables *variables, Arena *arena);
void variables_free(Variables *variables);
