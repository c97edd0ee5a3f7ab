/* mask.h: tells a collision layer that only marks walls from one that also shows them. */
#pragma once

#include "content/tiled/layers.h"
#include "content/tiled/tilesets.h"

/* For a visible tile layer, given the stamps that it uses. Warns if it guesses that it is one. */
bool layer_is_mask(Reader *reader, const Layer *layer, const Stamp *const *used, size_t count);
