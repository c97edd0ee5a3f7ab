#include "content/area.h"

/* Roberts's R2 sequence, in 32-bit fractions: its points neither clump nor line up. */
static const uint32_t HALF = 0x80000000, STRIDE_X = 0xc13fa9a9, STRIDE_Y = 0x91e10da5;

static uint32_t scale(uint32_t fraction, uint32_t side)
{
    return (uint32_t)((uint64_t)fraction * side >> 32);
}

bool area_next(AreaWalk *walk, Tile *tile)
{
    uint32_t width = (uint32_t)(walk->last.x - walk->first.x + 1);
    uint32_t height = (uint32_t)(walk->last.y - walk->first.y + 1);
    uint32_t turn = walk->offered++;
    bool probing = turn < walk->probes;
    uint32_t x = probing ? scale(HALF + turn * STRIDE_X, width) : (turn - walk->probes) % width;
    uint32_t y = probing ? scale(HALF + turn * STRIDE_Y, height) : (turn - walk->probes) / width;
    *tile = (Tile){walk->first.x + (int32_t)x, walk->first.y + (int32_t)y};
    return y < height;
}
