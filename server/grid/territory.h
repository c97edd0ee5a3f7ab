/* territory.h: the tiles that can be walked to from a centre, without going further from it than a
 * radius. Once that is known, it answers for any number of searches that must stay so near. */
#pragma once

#include "grid/grid.h"

typedef struct Territory Territory;

/* Takes a bit for each tile of the square round the radius. Release it with free(). */
Territory *territory_survey(const Grid *grid, Tile centre, int32_t radius);
/* False for NULL, and once any gate of its grid has been set. */
bool territory_is_current(const Territory *territory, const Grid *grid);

bool territory_holds(const Territory *territory, Tile tile);
/* Whether it holds any tile within that distance of this one. */
bool territory_is_near(const Territory *territory, Tile tile, int32_t distance);
