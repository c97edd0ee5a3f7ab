/* A sketch is a blurred picture, a few cells a side, of all the frames of one facing. It is centred
 * and scaled by the figure's own mass, and each pixel is shared among the cells around it. So a
 * small change to the art makes a small change to the sketch, even if it moves the frames' edges,
 * and enlarging the art makes next to none. */
#include "image/fingerprint.h"

#include <math.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

/* A cell's byte is full when it holds a quarter of the figure, at full brightness. */
static const double BYTE_GAIN = 4;
/* A cell's width, in mean distances from the centre. An even figure then spans all of them. */
static const double CELL_SPREADS = 4.0 / SKETCH_CELLS;

/* Along one axis of a frame. */
typedef struct {
    double centre, spread;
} Extent;

typedef struct {
    const Bitmap *sheet;
    int32_t side, top; /* of its frames */
} Row;

static double mass_of(Row row)
{
    double mass = 0;
    for (int32_t y = 0; y < row.side; y++)
        for (int32_t x = 0; x < row.sheet->width; x++)
            mass += bitmap_at(row.sheet, x, row.top + y).alpha;
    return mass;
}

/* The sum of every pixel's distance from a line, by its alpha. */
static double moment(Row row, bool vertical, double line)
{
    double sum = 0;
    for (int32_t y = 0; y < row.side; y++)
        for (int32_t x = 0; x < row.sheet->width; x++)
            sum += bitmap_at(row.sheet, x, row.top + y).alpha *
                   fabs((vertical ? y : x % row.side) - line);
    return sum;
}

static Extent extent_of(Row row, bool vertical, double mass)
{
    double centre = moment(row, vertical, 0) / mass;
    return (Extent){centre, fmax(moment(row, vertical, centre) / mass, 1)};
}

/* From 0 to 1. The shares of one position add up to 1. */
static double share_of_cell(Extent extent, int32_t position, int32_t cell)
{
    double last = SKETCH_CELLS - 1;
    double at = (position - extent.centre) / (extent.spread * CELL_SPREADS) + last / 2;
    return fmax(1 - fabs(fmin(fmax(at, 0), last) - cell), 0);
}

static void sketch_cell(Row row, const Extent extents[2], int32_t cell,
                        double sums[SKETCH_CHANNELS])
{
    for (int32_t y = 0; y < row.side; y++) {
        double down = share_of_cell(extents[1], y, cell / SKETCH_CELLS);
        for (int32_t x = 0; x < row.sheet->width && down > 0; x++) {
            Pixel pixel = bitmap_at(row.sheet, x, row.top + y);
            double weight =
                pixel.alpha * down * share_of_cell(extents[0], x % row.side, cell % SKETCH_CELLS);
            sums[0] += weight * pixel.red;
            sums[1] += weight * pixel.green;
            sums[2] += weight * pixel.blue;
            sums[3] += weight * UINT8_MAX;
        }
    }
}

static void sketch(Row row, uint8_t *bytes)
{
    double mass = mass_of(row);
    if (mass == 0)
        return;
    const Extent extents[2] = {extent_of(row, false, mass), extent_of(row, true, mass)};
    for (int32_t cell = 0; cell < SKETCH_CELLS * SKETCH_CELLS; cell++) {
        double sums[SKETCH_CHANNELS] = {0};
        sketch_cell(row, extents, cell, sums);
        for (int32_t channel = 0; channel < SKETCH_CHANNELS; channel++)
            *bytes++ = (uint8_t)fmin(round(sums[channel] / mass * BYTE_GAIN), UINT8_MAX);
    }
}

Fingerprint fingerprint_of(const Bitmap *sheet)
{
    Fingerprint print = {0};
    crypto_generichash(print.digest, sizeof print.digest, (const uint8_t *)sheet->pixels,
                       (size_t)sheet->width * (size_t)sheet->height * sizeof(Pixel), NULL, 0);
    int32_t side = sheet->height / FACINGS;
    for (int32_t facing = 0; facing < FACINGS; facing++)
        sketch((Row){sheet, side, facing * side}, print.sketches[facing]);
    return print;
}

int32_t fingerprint_distance(const Fingerprint *one, const Fingerprint *other)
{
    int32_t distance = memcmp(one->digest, other->digest, sizeof one->digest) != 0;
    for (int32_t facing = 0; facing < FACINGS && distance <= FINGERPRINT_NEAR; facing++)
        for (int32_t i = 0; i < SKETCH_BYTES; i++)
            distance += abs(one->sketches[facing][i] - other->sketches[facing][i]);
    return distance;
}
