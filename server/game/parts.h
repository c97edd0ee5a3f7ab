/* parts.h: what each kind of terminal does in its turn. */
#pragma once

#include "game/circuit.h"

/* Returns whether it is now on. */
bool parts_act(World *world, Terminal *terminal);
