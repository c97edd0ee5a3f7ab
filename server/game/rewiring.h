/* rewiring.h: carries terminals over a reload, for renewal.c. One lives on if the map still has one
 * of its kind under its alias or, failing that, in its place. */
#pragma once

#include "game/world.h"

/* Call it before anyone enters, since it sets the gates. Returns the successor of each old
 * terminal, or NULL, for rewiring_finish to free. */
const TerminalDef **rewiring_begin(const World *old, World *world);
/* Call it last. `entities` are the successors by old id. */
void rewiring_finish(const World *old, World *world, const TerminalDef **successors,
                     Entity *const *entities);
