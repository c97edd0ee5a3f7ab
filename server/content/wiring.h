/* wiring.h: puts a zone's terminals in the orders that the game needs. */
#pragma once

#include "base/arena.h"
#include "content/defs/parts.h"

/* Gives each its rank. Their targets and aliases are filled in. */
Wiring wiring_create(TerminalDef *terminals, uint32_t count, Arena *arena);
