/* start_kit.h: warns of what a new character is given but could never use. */
#pragma once

#include "content/loader.h"

/* Once all else has been read without error. */
void start_kit_check(Loader *loader);
