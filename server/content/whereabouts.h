/* whereabouts.h: tells clients in which zones each thing is placed. Private to content/. */
#pragma once

#include "content/loader.h"

/* Gives each NPC and spot in the catalogue its `found_in`, once all has been read without error. */
void whereabouts_list(Loader *loader);
