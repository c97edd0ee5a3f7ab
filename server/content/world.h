/* world.h: what a world has one of: its title, start, levels and looks. Private to content/. */
#pragma once

#include "content/loader.h"

/* Reads every pack.json and looks.json, each over those before it. */
void world_read(Loader *loader);
