/* spoils.h: who gets what when a monster dies. */
#pragma once

#include "game/world.h"

/* Experience is shared by damage. The loot goes to whoever did the most. */
void spoils_share(World *world, const Npc *npc);
