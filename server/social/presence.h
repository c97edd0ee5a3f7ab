/* presence.h: tells the directory, and friends, who has come, moved or gone. Private to social/. */
#pragma once

#include "social/state.h"

/* The person's socket or zone has changed. */
void presence_stir(Hub *hub, Person *person);
/* True while it waits to see whether they come back. */
bool presence_tend(Hub *hub, Person *person);
