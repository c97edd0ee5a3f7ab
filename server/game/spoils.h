/* spoils.h: who gets what when a monster dies. docs/playing.md has the rules. */
#pragma once

#include "game/world.h"

void spoils_share(World *world, const Npc *npc);
/* The player has struck, been hurt or helped another, and so is not merely standing by. */
void spoils_note_effort(Player *player);
