/* fingerprint.h: a few bytes by which a stored sheet is known again, even after small changes.
 * The database keeps them as they are laid out here. */
#pragma once

#include "image/layout.h"

enum { SKETCH_CELLS = 4, SKETCH_CHANNELS = 4 };
enum { SKETCH_BYTES = SKETCH_CELLS * SKETCH_CELLS * SKETCH_CHANNELS };

typedef struct {
    uint8_t digest[16];                      /* of the very pixels */
    uint8_t sketches[FACINGS][SKETCH_BYTES]; /* where its colours lie */
} Fingerprint;

/* Distances between fingerprints. Up to the second, one sheet is a copy of the other. Four pixels
 * changed in every frame of a small figure come to about 100, and another haircut to over 500. */
enum { FINGERPRINT_SAME = 0, FINGERPRINT_NEAR = 180 };

Fingerprint fingerprint_of(const Bitmap *sheet);
/* Past FINGERPRINT_NEAR it stops counting, so that thousands can be tried for each sheet. */
int32_t fingerprint_distance(const Fingerprint *one, const Fingerprint *other);
