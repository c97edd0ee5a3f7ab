/* presence.h: tells the directory, and friends, who has come, moved or gone. Private to social/. */
#pragma once

#include "social/state.h"

void presence_note(Hub *hub, Node gateway, const Pb__Presence *presence);
/* Its players count as gone, until it says again who is there. */
void presence_forget_gateway(Hub *hub, Node gateway);
/* The person's socket or zone has changed. */
void presence_stir(Hub *hub, Person *person);
/* True while it waits to see whether they come back. */
bool presence_tend(Hub *hub, Person *person);
