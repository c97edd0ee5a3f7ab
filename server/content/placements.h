/* placements.h: gives a map object's monsters or NPCs each a home. Private to content/. */
#pragma once

#include "content/object_reader.h"

void placements_read_monsters(ObjectReader *reader);
void placements_read_npcs(ObjectReader *reader);
