/* referee.h: sends a command, and watches the zone run it, so as to know what it alone did. */
#pragma once

#include "oracle/deals.h"

/* The character has a socket. For an `accept`, `seen` is the trade that it means, or NULL. */
void referee_send(Simulation *sim, uint64_t character, const Pb__Command *command,
                  const Terms *seen);
