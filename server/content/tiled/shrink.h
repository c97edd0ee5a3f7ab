/* shrink.h: takes a margin off a shape, to forgive an unsteady hand. */
#pragma once

#include "content/tiled/shape.h"

/* Moves an outline inward, or a line's ends back, by `margin`. A thin or short shape loses less,
 * so that its middle is left. */
void shape_shrink(Shape *shape, double margin);
