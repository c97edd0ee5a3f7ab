/* stencil.h: which tiles the shapes of a marked attack cover. */
#pragma once

#include "game/world.h"

/* Start one as {grid, user}. It takes only what is in view of its user, so that nobody can be on a
 * mark without having been shown it. */
typedef struct {
    const Grid *grid;
    Tile user;
    bool covered[2 * VIEW_Y + 1][2 * VIEW_X + 1];
} Stencil;

/* Covers the open tiles of a shape that can be seen from its `origin`. A line or a cone points at
 * `aim`, which is another tile. Of patches, it covers one. */
void stencil_add(Stencil *stencil, const Marking *marking, Tile origin, Tile aim);
/* Uncovers all that lies further from the user than `end` does, going towards `aim`. */
void stencil_cut_beyond(Stencil *stencil, Tile aim, Tile end);
/* The tile must be in view of the user. */
bool stencil_covers(const Stencil *stencil, Tile tile);

/* The step from `tile` that keeps closest to the line from `origin` through `aim`. */
Direction stencil_follow_line(Tile origin, Tile aim, Tile tile);
