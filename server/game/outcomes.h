/* outcomes.h: what a choice, a quest or an achievement gives and takes. */
#pragma once

#include "game/transfer.h"

/* Runs the transfer with the goods of both outcomes added to it, and only if that succeeds does the
 * rest of what they say. Either may be NULL. Their `starts` and `opens` are left to the caller. */
Result outcomes_run(World *world, Transfer *transfer, const Outcome *first, const Outcome *second);
