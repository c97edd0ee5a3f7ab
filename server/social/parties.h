/* parties.h: who joins, leaves and leads a party. docs/playing.md has the rules. Private to
 * social/.
 */
#pragma once

#include "social/state.h"

/* Does what the player asks, or tells them why not. */
void parties_hear(Hub *hub, Address zone, const Pb__Petition *petition);
/* Lets the person's invitations lapse, and their place if they are away. True until all have. */
bool parties_tend(Hub *hub, Person *person);

/* As hub_list_parties and hub_restore_parties. */
KeptMembers parties_list(const Hub *hub, Arena *arena);
void parties_restore(Hub *hub, KeptMembers kept);
