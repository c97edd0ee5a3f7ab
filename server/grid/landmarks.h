/* landmarks.h: every open cell's distances from a few far-flung cells of its region. Private to
 * grid/.
 * No path is shorter than the difference of its ends' distances from a landmark. They are measured
 * with all gates open, and shutting one only lengthens paths, so that stays true. */
#pragma once

#include "grid/distances.h"
#include "grid/runs.h"

typedef struct Landmarks Landmarks;

/* `cells` is as grid_cells gives it. `runs` must outlive the result. */
Landmarks *landmarks_survey(const uint8_t *cells, size_t width, size_t height, const Runs *runs);
void landmarks_destroy(Landmarks *landmarks);

/* Both of the open cell at `index`. Its phases are much the quicker to get. */
Distances landmarks_distances(const Landmarks *landmarks, size_t index);
Phases landmarks_phases(const Landmarks *landmarks, size_t index);
